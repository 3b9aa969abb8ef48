"""Positions compared with external measures."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

EXPERT_POSITIONS = Dataset(
    "expert_positions",
    pa.schema({"topic": pa.string(), "party_id": pa.string(), "value": pa.float64()}),
)

_CORRELATION_COLUMNS = {
    "benchmark": pa.string(),
    "topic": pa.string(),
    "method": pa.string(),
    "as_of_date": pa.date32(),
    "n_legislators": pa.int64(),
    "n_parties": pa.int64(),
    "spearman": pa.float64(),
    "ci_low": pa.float64(),
    "ci_high": pa.float64(),
    "within_party": pa.float64(),
    "within_party_ci_low": pa.float64(),
    "within_party_ci_high": pa.float64(),
    "party_order": pa.float64(),
    "party_alone": pa.float64(),
    "party_means_alone": pa.float64(),
    "is_circular": pa.bool_(),
}
BENCHMARK_CORRELATIONS = Dataset("benchmark_correlations", pa.schema(_CORRELATION_COLUMNS))
