"""The home's trained models. Each has a directory and a card, and each name has a current one."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from python_assets.core import files, hashing
from python_assets.core.errors import InsufficientDataError
from python_assets.core.logging import log
from python_assets.inference.checkpoints import get_checkpoint_directory
from python_assets.settings.encoder import EncoderSettings, TrainingSettings
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import TrainedModel
from python_assets.storage.schemas import status

# What a training step outputs beside its model.
TRAINING_DATASETS = (status.CURRENT_MODELS, status.VALIDATION_METRICS, status.ANALYSIS_STATUS)


@dataclass(frozen=True)
class SavedModel:
    model_id: str
    directory: Path
    card: dict[str, Any]


def get_current_model(model_root: Path) -> SavedModel | None:
    """`model_root` is <home>/models/<name>, which holds a directory for each model ID."""
    model_id = files.read_json(model_root / "current.json").get("model_id")
    if model_id is None or not (directory := model_root / model_id).is_dir():
        return None
    return SavedModel(model_id, directory, files.read_json(directory / "card.json"))


def set_current_model(model_root: Path, model_id: str) -> SavedModel:
    directory = model_root / model_id
    files.write_json(model_root / "current.json", {"model_id": model_id})
    return SavedModel(model_id, directory, files.read_json(directory / "card.json"))


def get_training_config(encoder: EncoderSettings, training: TrainingSettings) -> dict[str, Any]:
    """The settings that affect the trained weights."""
    return encoder.model_dump(include={"model", "window_tokens"}) | training.model_dump(mode="json")


def train_if_absent(
    model_root: Path,
    settings: dict[str, Any],
    train: Callable[[Path], dict[str, Any]],
    retrain: bool = False,
) -> SavedModel:
    """`train(directory)` saves a model in `directory`, and returns extra fields for its card."""
    name, model = model_root.name, get_current_model(model_root)
    if model is None or retrain:
        trained_at = datetime.now(UTC)
        model_id = f"{name}-{hashing.compute_digest(settings, trained_at)[:12]}"
        with files.write_atomically(model_root / model_id) as directory:
            card = {"settings": settings, "trained_at": trained_at.isoformat(), **train(directory)}
            checksums = {f.name: hashing.hash_file_content(f) for f in files.list_files(directory)}
            card = {"model_id": model_id, **card, "sha256": checksums}
            files.write_json(directory / "card.json", card)
        model = set_current_model(model_root, model_id)
        # Only now, so that a run killed during calibration or testing does not train again.
        files.remove_path(get_checkpoint_directory(directory))
    elif changed := [key for key in settings if model.card["settings"].get(key) != settings[key]]:
        log.warning(
            "The %s model was trained with other settings (%s), and is still in use. "
            "`kokkai run --retrain` trains a new one.",
            name,
            ", ".join(changed),
        )
    return model


def create_model_outputs(declared: TrainedModel, model: SavedModel) -> Outputs:
    return {
        declared: model,
        status.CURRENT_MODELS: [{"name": declared.name, "model_id": model.model_id}],
        status.VALIDATION_METRICS: model.card["metrics"],
    }


def ensure_model(
    context: StepContext,
    declared: TrainedModel,
    settings: dict[str, Any],
    train: Callable[[Path], dict[str, Any]],
) -> Outputs:
    """Train the model if it is absent. If data is insufficient, output only the reason."""
    name, model_root = declared.name, context.get_path(declared)
    try:
        model = train_if_absent(model_root, settings, train, context.retrain)
    except InsufficientDataError as error:
        if get_current_model(model_root):
            raise
        return {status.ANALYSIS_STATUS: status.create_status_rows(name, {name: str(error)})}
    status_rows = status.create_status_rows(name, {name: None})
    return {**create_model_outputs(declared, model), status.ANALYSIS_STATUS: status_rows}
