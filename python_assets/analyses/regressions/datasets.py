"""Coefficients of the sentiment regressions."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

_KEY = {"analysis": pa.int32(), "side": pa.string(), "term": pa.string()}
_RESULT = {
    "sample": pa.string(),
    "estimate": pa.float64(),
    "std_error": pa.float64(),
    "ci_low": pa.float64(),
    "ci_high": pa.float64(),
    "p_value": pa.float64(),
    "n_speeches": pa.int64(),
    "n_legislators": pa.int64(),
    "n_legislators_varying": pa.int64(),
    "has_few_legislators": pa.bool_(),
    "share_complete": pa.float64(),
    "within_variance": pa.float64(),
    "remaining_variance": pa.float64(),
    "fixed_effects": pa.string(),
    "reason": pa.string(),
}

REGRESSION_RESULTS = Dataset("regression_results", pa.schema(_KEY | _RESULT))

REGRESSION_SENSITIVITY = Dataset(
    "regression_sensitivity", pa.schema({"specification": pa.string()} | _KEY | _RESULT)
)

_REGRESSION_COMPARISON_COLUMNS = _KEY | {
    "estimate": pa.float64(),
    "p_value": pa.float64(),
    "has_few_legislators": pa.bool_(),
    "share_complete": pa.float64(),
    "expected_sign": pa.string(),
    "paper_sign": pa.string(),
    "paper_significance": pa.string(),
    "sign_agrees": pa.bool_(),
    "significance_agrees": pa.bool_(),
}
REGRESSION_COMPARISON = Dataset("regression_comparison", pa.schema(_REGRESSION_COMPARISON_COLUMNS))
