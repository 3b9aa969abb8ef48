"""Deciding, once for a trained classifier, which of its blocks can run in int8."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from python_assets.core.logging import log
from python_assets.inference import pretrained
from python_assets.inference.backends import OpenVinoBackend, TorchBackend, uses_int8
from python_assets.inference.bert_graph import is_plain_bert, list_quantizable_layers
from python_assets.inference.heads import Logits
from python_assets.inference.int8 import Range, Ranges, save_ranges
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings

# A narrower model is no faster in int8, and fewer texts cannot estimate the 99th percentile.
MIN_HIDDEN_SIZE = 128
MIN_VALIDATION_TEXTS = 100
# The tolerance is 1 point for 99% of texts. The remaining 0.1 allows for sampling error.
ERROR_QUANTILE, MAX_SCORE_ERROR = 0.99, 0.9
# Later blocks amplify the errors of earlier ones, so the earliest are excluded first.
UNQUANTIZED_SHARES = (0, 1 / 6, 1 / 3, 1 / 2)


def calibrate(
    model_directory: Path,
    calibration_texts: Sequence[str],
    validation_texts: Sequence[str],
    score_logits: Callable[[np.ndarray], np.ndarray],
    settings: EncoderSettings,
) -> dict[str, Any] | None:
    """Save the activation ranges of as many blocks as pass validation, and return its result.

    `score_logits` converts the logits of `validation_texts` to their scores.
    """
    if not uses_int8(settings) or len(validation_texts) < MIN_VALIDATION_TEXTS:
        return None
    tokenizer, model = pretrained.load_classifier(str(model_directory))
    if not is_plain_bert(model) or model.config.hidden_size < MIN_HIDDEN_SIZE:
        return None
    blocks, window_tokens = list_quantizable_layers(model), model.config.window_tokens
    all_ranges = _measure_ranges(model, Windows(tokenizer, calibration_texts, window_tokens))
    windows = Windows(tokenizer, validation_texts, window_tokens)

    def compute_scores(ranges: Ranges) -> np.ndarray:
        backend = OpenVinoBackend(Logits(model), allow_half=bool(ranges), ranges=ranges)
        return score_logits(windows.average_by_text(backend.run(windows)))

    fp32_scores = compute_scores({})
    for start in dict.fromkeys(int(share * len(blocks)) for share in UNQUANTIZED_SHARES):
        ranges = {name: all_ranges[name] for block in blocks[start:] for name in block}
        error = float(np.quantile(np.abs(compute_scores(ranges) - fp32_scores), ERROR_QUANTILE))
        log.info("With int8 from block %d, 99%% of score errors are within %.2f.", start + 1, error)
        if error <= MAX_SCORE_ERROR:
            save_ranges(model_directory, ranges)
            return {"blocks": len(blocks) - start, "texts": len(validation_texts), "error": error}
    return None


def _measure_ranges(model: Any, windows: Windows) -> Ranges:
    stats: dict[str, list[Any]] = {n: [] for block in list_quantizable_layers(model) for n in block}

    def record(name: str, _: Any, inputs: Any) -> None:
        tokens = inputs[0].flatten(0, 1)
        stats[name].append(torch.stack([tokens.amin(0), tokens.amax(0), tokens.mean(0)]))

    hooks = [model.get_submodule(n).register_forward_pre_hook(partial(record, n)) for n in stats]
    TorchBackend(Logits(model), "cpu").run(windows)
    for hook in hooks:
        hook.remove()
    ranges = {}
    for name, batch_stats in stats.items():
        lows, highs, means = torch.stack(batch_stats, dim=1).numpy()
        ranges[name] = Range(lows.min(axis=0), highs.max(axis=0), means.mean(axis=0))
    return ranges
