"""The fast scorer: the teacher's n-gram model, and a ridge regression instead of its encoder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from python_assets.inference.ngrams import count_ngrams, get_ngram_columns
from python_assets.inference.registry import SavedModel, get_current_model
from python_assets.sentiment.ngrams import normalize_texts
from python_assets.sentiment.scoring import BertScorer, TextScorer, save_scorer_config
from python_assets.steps.inputs import TrainedModel

STUDENT_MODEL = TrainedModel("fast_sentiment")
FILE_NAME = "student.npz"
HASH_BITS = 21
L2_PENALTY = 0.5
MIN_DOCUMENT_FREQUENCY = 3


def get_current_student(model_root: Path, teacher: SavedModel) -> SavedModel | None:
    student = get_current_model(model_root)
    return student if student and student.card["teacher"] == teacher.model_id else None


class Student(TextScorer):
    """The sum of two linear models, each on scaled and L2-normalised n-gram counts."""

    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        with np.load(directory / FILE_NAME) as arrays:
            self._scales, self._weights = arrays["squared_scales"], arrays["weights"]
            self._intercept = float(arrays["intercept"])

    def compute_log_odds(self, prepared: Sequence[str]) -> np.ndarray:
        features = _extract_features(prepared)
        return _apply_weights(features, self._scales, self._weights) + self._intercept


def fit_student(
    directory: Path, teacher: BertScorer, prepared: Sequence[str], scores: np.ndarray
) -> None:
    """Fit a student to the teacher's `scores` for `prepared`, and save it in `directory`."""
    from scipy.special import logit
    from sklearn.linear_model import Ridge
    from sklearn.preprocessing import normalize

    scales, weights = np.zeros((2, 2**HASH_BITS, 2), np.float32)
    if teacher.blend:
        table = teacher.ngrams.table
        columns = get_ngram_columns(table["ngram"].tolist(), HASH_BITS)
        scales[columns, 0] = table["scale"] ** 2
        weights[columns, 0] = table["scale"] * table["weight"] * teacher.blend.ngrams
    features = _extract_features(prepared)
    targets = logit(np.clip(scores / 100, 1e-4, 1 - 1e-4))
    residuals = targets - _apply_weights(features, scales, weights)
    frequent = np.flatnonzero(np.bincount(features.indices) >= MIN_DOCUMENT_FREQUENCY)
    ridge = Ridge(L2_PENALTY, tol=1e-3).fit(normalize(features[:, frequent]), residuals)
    scales[frequent, 1], weights[frequent, 1] = 1, ridge.coef_
    save_scorer_config(directory, teacher.preprocessor, blend=None)
    np.savez_compressed(
        directory / FILE_NAME, squared_scales=scales, weights=weights, intercept=ridge.intercept_
    )


def _extract_features(prepared: Sequence[str]) -> Any:
    features = count_ngrams(normalize_texts(prepared), HASH_BITS)
    np.log(features.data, out=features.data)
    features.data += 1
    return features


def _apply_weights(features: Any, squared_scales: np.ndarray, weights: np.ndarray) -> np.ndarray:
    norms = np.sqrt(features.power(2) @ squared_scales)
    return np.asarray((features @ weights / np.maximum(norms, 1e-9)).sum(axis=1))
