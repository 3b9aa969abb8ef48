"""The shared runtime for sentiment scores, sentence types and embeddings."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np

from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.inference import pretrained
from python_assets.inference.int8 import Ranges, load_ranges
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings

CHECK_TEXTS_PATH = Path(__file__).with_name("check_texts.txt")
MAX_PROBABILITY_ERROR = 0.01
MIN_COSINE = 0.999


class Encoder(ABC):
    """Thread-safe: one thread tokenizes while the backend runs another's windows."""

    def __init__(
        self,
        tokenizer: Any,
        module: Any,
        window_tokens: int,
        settings: EncoderSettings,
        ranges: Ranges,
    ) -> None:
        from python_assets.inference.backends import create_backend

        self._tokenizer, self._tokenizer_lock = tokenizer, Lock()
        self._window_tokens = window_tokens
        self.backend = create_backend(module, settings, ranges)
        # int8 was checked on real speeches during calibration.
        if self.backend.precision in ("bf16", "fp16") and not self._matches_fp32(module):
            log.warning("%s changes this model's results; using fp32.", self.backend.precision)
            fp32_settings = settings.model_copy(update={"precision": "fp32"})
            self.backend = create_backend(module, fp32_settings, {})

    @abstractmethod
    def _is_within_tolerance(self, actual: np.ndarray, expected: np.ndarray) -> bool: ...

    def _matches_fp32(self, module: Any) -> bool:
        """The sample is fixed, so that a model always gets the same precision on one machine."""
        from python_assets.inference.backends import TorchBackend

        lines = CHECK_TEXTS_PATH.read_text(encoding="utf-8").splitlines()
        sample = Windows(self._tokenizer, [*lines, "".join(lines)], self._window_tokens)
        expected = TorchBackend(module, "cpu").run(sample)
        return self._is_within_tolerance(self.backend.run(sample), expected)

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
        with self._tokenizer_lock:
            windows = Windows(self._tokenizer, texts, self._window_tokens)
        return windows.average_by_text(self.backend.run(windows))


class Classifier(Encoder):
    """A model saved by `fine_tune`. It uses the `window_tokens` that it was trained with."""

    def __init__(self, directory: Path, settings: EncoderSettings, error_gain: float = 1) -> None:
        """`error_gain` is the factor by which a probability's error enters the caller's result."""
        from python_assets.inference.heads import Logits

        self._error_gain = error_gain
        tokenizer, model = pretrained.load_classifier(str(directory))
        self.labels: list[str] = [label for _, label in sorted(model.config.id2label.items())]
        window_tokens = model.config.window_tokens
        super().__init__(tokenizer, Logits(model), window_tokens, settings, load_ranges(directory))

    def classify(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the probability of each of `labels`, from its windows' mean logits."""
        from scipy.special import softmax

        if len(texts) == 0:
            return np.empty((0, len(self.labels)))
        return softmax(self.compute_logits(texts), axis=1)

    def compute_logits(self, texts: Sequence[str]) -> np.ndarray:
        return self._encode(texts).astype(np.float64)

    def _is_within_tolerance(self, actual: np.ndarray, expected: np.ndarray) -> bool:
        from scipy.special import softmax

        errors = np.abs(softmax(actual, axis=1) - softmax(expected, axis=1))
        return bool(self._error_gain * errors.max() <= MAX_PROBABILITY_ERROR)


class Embedder(Encoder):
    def __init__(self, settings: EncoderSettings, revision: str | None = None) -> None:
        """`revision` is for a worker whose hub cache may hold another commit than the driver's."""
        from python_assets.inference.heads import Embedding

        tokenizer, model = pretrained.load_sentence_encoder(settings.model, revision)
        check_window_tokens(model.transformers_model.config, settings)
        self._dimensions = model.get_embedding_dimension()
        super().__init__(tokenizer, Embedding(model), settings.window_tokens, settings, {})

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self._encode(texts) if len(texts) else np.empty((0, self._dimensions), np.float32)

    def _is_within_tolerance(self, actual: np.ndarray, expected: np.ndarray) -> bool:
        norms = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
        return bool(((actual * expected).sum(axis=1) / norms).min() >= MIN_COSINE)


def compute_embedder_id(settings: EncoderSettings) -> str:
    """The ID of an Embedder's outputs. It has no suffix if the weights cannot be found."""
    prefix = f"embedder-{hashing.compute_digest(settings.model, settings.window_tokens)[:12]}"
    version = pretrained.get_weights_version(settings.model)
    return f"{prefix}-{version[:8]}" if version else prefix


def check_window_tokens(config: Any, settings: EncoderSettings) -> None:
    if settings.window_tokens > (limit := config.max_position_embeddings):
        raise UserError(
            f"`encoder.window_tokens` must be at most {limit} for {settings.model}; "
            f"got {settings.window_tokens}."
        )
