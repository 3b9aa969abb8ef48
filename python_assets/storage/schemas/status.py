"""What each model and analysis reports about itself. Every step writes its own part."""

from collections.abc import Mapping

import pyarrow as pa

from python_assets.core.logging import log
from python_assets.storage.dataset import Dataset

ANALYSIS_STATUS = Dataset(
    "analysis_status",
    pa.schema({"step": pa.string(), "analysis": pa.string(), "reason": pa.string()}),
    is_shared=True,
)

VALIDATION_METRICS = Dataset(
    "validation_metrics",
    pa.schema(
        {
            "measure": pa.string(),
            "subset": pa.string(),
            "metric": pa.string(),
            "value": pa.float64(),
            "n": pa.int64(),
        }
    ),
    is_shared=True,
)

CURRENT_MODELS = Dataset(
    "current_models", pa.schema({"name": pa.string(), "model_id": pa.string()}), is_shared=True
)


def create_status_rows(
    step: str, reasons: Mapping[str, str | None], quiet: bool = False
) -> list[dict[str, str | None]]:
    """Return ANALYSIS_STATUS rows. `reasons` has None for each analysis that was done."""
    for name, reason in reasons.items():
        if reason and not quiet:
            log.warning("Not done: %s. %s", name, reason)
    return [{"step": step, "analysis": name, "reason": why} for name, why in reasons.items()]
