"""Scores from 0 to 100: the model's probability that a text is spoken in favour."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from pathlib import Path

import numpy as np

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.inference.encoder import Classifier
from python_assets.inference.registry import SavedModel, get_current_model
from python_assets.sentiment.blend import Blend
from python_assets.sentiment.ngrams import NgramModel
from python_assets.sentiment.preprocessing import Preprocessor
from python_assets.settings.encoder import EncoderSettings
from python_assets.steps.inputs import TrainedModel

SENTIMENT_MODEL = TrainedModel("sentiment")
CONFIG_FILE = "scorer.json"


def require_model(model_root: Path) -> SavedModel:
    if (model := get_current_model(model_root)) is None:
        raise UserError(
            "This home has no sentiment model yet. `kokkai run` trains one, and "
            "`kokkai model load` loads a saved one."
        )
    return model


def save_scorer_config(directory: Path, preprocessor: Preprocessor, blend: Blend | None) -> None:
    """Save what determines a score beside the weights. `blend=None` means the encoder alone."""
    config = {"reader": asdict(preprocessor), "blend": blend and blend._asdict()}
    files.write_json(directory / CONFIG_FILE, config)


class TextScorer(ABC):
    """A saved model with its preprocessor."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        config = files.read_json(directory / CONFIG_FILE)
        self.preprocessor = Preprocessor(**config["reader"])
        self.blend = Blend(**config["blend"]) if config["blend"] else None

    def score(self, speeches: Sequence[str]) -> list[float | None]:
        """The score is None for a speech with no spoken words."""
        return self.score_sentences(list(map(self.preprocessor.split_sentences, speeches)))

    def score_sentences(self, speeches: Sequence[Sequence[str]]) -> list[float | None]:
        prepared = list(map(self.preprocessor.mask_stance_words, speeches))
        scores = iter(self.score_prepared([text for text in prepared if text]))
        return [next(scores) if text else None for text in prepared]

    def score_prepared(self, prepared: Sequence[str]) -> list[float]:
        return _to_scores(self.compute_log_odds(prepared)).tolist() if len(prepared) else []

    @abstractmethod
    def compute_log_odds(self, prepared: Sequence[str]) -> np.ndarray: ...


class BertScorer(TextScorer):
    """The fine-tuned encoder, blended with n-grams unless the method is the paper's."""

    def __init__(self, directory: Path, settings: EncoderSettings) -> None:
        super().__init__(directory)
        self._settings = settings

    @cached_property
    def classifier(self) -> Classifier:
        return Classifier(self._directory, self._settings, self.blend.encoder if self.blend else 1)

    @cached_property
    def ngrams(self) -> NgramModel:
        return NgramModel.load(self._directory)

    def compute_log_odds(self, prepared: Sequence[str]) -> np.ndarray:
        return self._blend_logits(self.classifier.compute_logits(prepared), prepared)

    def score_logits(self, logits: np.ndarray, prepared: Sequence[str]) -> np.ndarray:
        """Score `prepared` with `logits` as the encoder's output."""
        return _to_scores(self._blend_logits(logits, prepared))

    def _blend_logits(self, logits: np.ndarray, prepared: Sequence[str]) -> np.ndarray:
        encoder = to_log_odds(logits)
        if self.blend is None:
            return encoder
        return self.blend.compute_log_odds(encoder, self.ngrams.compute_log_odds(prepared))


def to_log_odds(logits: np.ndarray) -> np.ndarray:
    """Training sorts the labels, so column 0 is con and column 1 is pro."""
    return logits[:, 1] - logits[:, 0]


def _to_scores(log_odds: np.ndarray) -> np.ndarray:
    from scipy.special import expit

    return np.asarray(100 * expit(log_odds.astype(np.float64)))
