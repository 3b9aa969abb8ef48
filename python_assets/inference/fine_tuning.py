"""Fine-tuning a pretrained encoder to classify texts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from python_assets import __version__
from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.inference import checkpoints, devices, pretrained
from python_assets.inference.encoder import check_window_tokens
from python_assets.inference.trainer import Trainer
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings, TrainingSettings


class Examples(NamedTuple):
    texts: Sequence[str]
    labels: Sequence[str]


@devices.release_freed_memory()
@devices.translate_out_of_memory()
def fine_tune(
    train: Examples,
    dev: Examples,
    output_directory: Path,
    encoder: EncoderSettings,
    training: TrainingSettings,
    fixed_epochs: int | None = None,
) -> list[float]:
    """Save the epoch with the lowest dev loss in `output_directory`; return each epoch's dev loss.

    Training stops early after `training.patience` epochs without improvement. With `fixed_epochs`
    it instead runs that many, while the learning rate decays to zero.

    Each epoch is checkpointed in `get_checkpoint_directory(output_directory)`, and a call with the
    same data and settings resumes from there. The caller deletes that directory.
    """
    labels = sorted({*train.labels, *dev.labels})
    torch.manual_seed(training.seed)
    tokenizer, model = pretrained.load_classifier(
        encoder.model, id2label=dict(enumerate(labels)), ignore_mismatched_sizes=True
    )
    check_window_tokens(model.config, encoder)
    windows = Windows(tokenizer, train.texts, encoder.window_tokens)
    targets = torch.tensor([labels.index(label) for label in train.labels])[windows.text_indices]
    dev_windows = Windows(tokenizer, dev.texts, encoder.window_tokens)
    dev_targets = torch.tensor([labels.index(label) for label in dev.labels])
    trainer = Trainer(model, windows, targets, encoder, training, fixed_epochs)

    key = hashing.compute_digest(
        [windows.tokens, targets.tolist()],
        [dev_windows.tokens, dev_windows.text_indices.tolist(), dev_targets.tolist()],
        [dict(encoder), dict(training), fixed_epochs, devices.select_device(encoder)],
        [pretrained.get_weights_version(encoder.model), __version__],
    )
    checkpoint_path = checkpoints.get_checkpoint_directory(output_directory) / f"{key}.pt"
    losses, best_weights = _restore_checkpoint(checkpoint_path, trainer)
    while not _is_finished(losses, training, fixed_epochs):
        trainer.train_epoch(f"Epoch {len(losses) + 1}")
        logits = dev_windows.average_by_text(trainer.backend.run(dev_windows))
        loss = cross_entropy(torch.from_numpy(logits), dev_targets).item()
        if not np.isfinite(loss):
            raise UserError(
                f"Training diverged (dev loss {loss}). Lower the setting `learning_rate`."
            )
        if loss < min(losses, default=np.inf):
            best_weights = {k: p.detach().to("cpu", copy=True) for k, p in trainer.weights.items()}
        losses.append(loss)
        state: dict[str, Any] = {"losses": losses, "best_weights": best_weights}
        if not _is_finished(losses, training, fixed_epochs):
            state["trainer"] = trainer.get_state()
        checkpoints.save_checkpoint(checkpoint_path, state)
        log.info("Epoch %d: dev loss %.4f", len(losses), loss)
    model.load_state_dict(best_weights, strict=False)
    model.config.window_tokens = encoder.window_tokens
    model.save_pretrained(output_directory)
    tokenizer.save_pretrained(output_directory)
    return losses


def _restore_checkpoint(path: Path, trainer: Trainer) -> tuple[list[float], dict[str, Any]]:
    """Return the dev losses and the best weights so far."""
    if (state := checkpoints.load_checkpoint(path)) is None:
        return [], {}
    log.info("Resuming training after epoch %d.", len(state["losses"]))
    if "trainer" in state:
        trainer.set_state(state["trainer"])
    return state["losses"], state["best_weights"]


def _is_finished(losses: list[float], training: TrainingSettings, fixed_epochs: int | None) -> bool:
    if fixed_epochs:
        return len(losses) >= fixed_epochs
    epochs_since_best = len(losses) - 1 - losses.index(min(losses)) if losses else 0
    return len(losses) >= training.max_epochs or epochs_since_best >= training.patience
