"""What the UI shows of a computed asset: counts, a model's metrics and previews of figures."""

from base64 import b64encode
from typing import Any

import dagster as dg

from python_assets.inference.registry import SavedModel
from python_assets.steps.step import BaseStep, StepResult
from python_assets.storage.dataset import Dataset, RowCache
from python_assets.storage.home import Home


def describe_result(home: Home, steps: list[BaseStep], results: list[StepResult]) -> dict[str, Any]:
    metadata: dict[str, Any] = {}
    for step, result in zip(steps, results, strict=True):
        if result.cache_key:
            metadata[f"{step.name} computed"] = result.computed_count
            metadata[f"{step.name} reused"] = result.reused_count
        for output in step.outputs:
            if isinstance(output, Dataset) and not (
                output.is_shared or isinstance(output, RowCache)
            ):
                metadata.setdefault("dagster/row_count", output.read(home, columns=[]).num_rows)
        for label, artifact in result.artifacts.items():
            if isinstance(artifact, SavedModel):
                metadata["model_id"] = artifact.model_id
                for row in artifact.card["metrics"]:
                    metadata[f"{row['measure']} {row['subset']} {row['metric']}"] = row["value"]
            elif isinstance(label, str):
                metadata[label] = dg.MetadataValue.md(artifact)
            else:
                for png in artifact:
                    url = f"data:image/png;base64,{b64encode(png.read_bytes()).decode()}"
                    metadata[png.stem] = dg.MetadataValue.md(f"![figure]({url})")
    return metadata
