"""Calibrating a scorer's int8 quantisation, and checking its effect on the scores."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from python_assets.sentiment.scoring import BertScorer
from python_assets.settings.encoder import EncoderSettings

SAMPLE_SIZE = 750
CALIBRATION_SHARE = 0.2
# The errors of a long text's windows cancel, so short texts make the check stricter and faster.
MAX_CHARACTERS = 350


def calibrate_scorer(
    directory: Path, speeches: Sequence[str], settings: EncoderSettings
) -> dict[str, Any] | None:
    from python_assets.inference.calibration import calibrate

    scorer = BertScorer(directory, settings)
    prepared = filter(None, map(scorer.preprocessor.preprocess, speeches[:SAMPLE_SIZE]))
    texts = list(dict.fromkeys(text[:MAX_CHARACTERS] for text in prepared))
    split = int(len(texts) * CALIBRATION_SHARE)
    calibration_texts, validation_texts = texts[:split], texts[split:]

    def score_logits(logits: np.ndarray) -> np.ndarray:
        return scorer.score_logits(logits, validation_texts)

    return calibrate(directory, calibration_texts, validation_texts, score_logits, settings)
