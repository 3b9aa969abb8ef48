"""The state of an unfinished training run, from which a killed run resumes."""

from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from python_assets.core import files
from python_assets.core.logging import log


def get_checkpoint_directory(model_directory: Path) -> Path:
    """A sibling of `model_directory`, which is a new temporary directory in every run."""
    return model_directory.parent / ".checkpoints"


def save_checkpoint(path: Path, state: dict[str, Any]) -> None:
    """Also delete the checkpoints of other keys: one takes 1.4 GB for BERT-base."""
    import torch

    for stale_path in set(path.parent.glob("*.pt")) - {path}:
        files.remove_path(stale_path)
    with files.write_atomically(path) as temporary_path:
        torch.save(state, temporary_path)


def load_checkpoint(path: Path) -> dict[str, Any] | None:
    import torch

    if not path.exists():
        return None
    try:
        return torch.load(path, map_location="cpu", weights_only=True)
    except OSError, EOFError, RuntimeError, UnpicklingError:
        log.warning("The checkpoint %s is unreadable; training starts from epoch 1.", path)
        return None
