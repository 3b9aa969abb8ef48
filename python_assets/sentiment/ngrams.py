"""A logistic model on character n-grams, each scaled by its log-count ratio.

The scaling is that of Wang and Manning's NBSVM. The model is stored as a plain table, not a pickle,
so that loading a shared model executes no code.
"""

import re
import warnings
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from python_assets.inference.ngrams import Vocabulary

FILE_NAME = "ngrams.parquet"
# About the length of a middle third or a question, which are the texts that get scored.
PASSAGE_CHARACTERS = 450
MIN_DOCUMENT_FREQUENCY = 3
SMOOTHING = 2
L2_PENALTY = 0.1
_SPACES = re.compile(r"\s\s+")


class NgramModel:
    def __init__(self, table: pd.DataFrame) -> None:
        """`table` has each `ngram`, with its `scale` and `weight`."""
        self.table = table
        self._vocabulary = Vocabulary(table["ngram"].tolist())

    @classmethod
    def fit(cls, texts: Sequence[str], is_pro: np.ndarray) -> NgramModel:
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.utils.class_weight import compute_sample_weight

        class_weights = compute_sample_weight("balanced", is_pro)
        vectorizer = CountVectorizer(
            analyzer="char", ngram_range=(1, 3), binary=True, min_df=MIN_DOCUMENT_FREQUENCY
        )
        occurrences = vectorizer.fit_transform(texts).T
        pro, con = (occurrences @ (class_weights * mask) + SMOOTHING for mask in (is_pro, ~is_pro))
        scale = np.sqrt(np.abs(np.log(pro / pro.sum()) - np.log(con / con.sum())))
        model = cls(pd.DataFrame({"ngram": vectorizer.get_feature_names_out(), "scale": scale}))

        passages = [_split_passages(text) for text in texts]
        counts = np.array([len(group) for group in passages])
        # The dual form is many times faster with more n-grams than passages.
        logit = LogisticRegression(
            alpha=L2_PENALTY, solver="liblinear", dual=True, tol=0.01, random_state=0
        )
        features = model._extract_features([passage for group in passages for passage in group])
        sample_weights = np.repeat(class_weights / np.sqrt(counts), counts)
        with warnings.catch_warnings(action="ignore", category=FutureWarning):  # about liblinear
            logit.fit(features, np.repeat(is_pro, counts), sample_weights)
        model.table["weight"] = logit.coef_[0]
        return model

    @classmethod
    def load(cls, directory: Path) -> NgramModel:
        with (directory / FILE_NAME).open("rb") as file:
            return cls(pd.read_parquet(file))

    def save(self, directory: Path) -> None:
        (directory / FILE_NAME).write_bytes(self.table.to_parquet(compression="zstd"))

    def compute_log_odds(self, texts: Sequence[str]) -> np.ndarray:
        """Log odds of pro without the intercept, which the blend adds."""
        return self._extract_features(texts) @ self.table["weight"].to_numpy()

    def _extract_features(self, texts: Sequence[str]) -> Any:
        from sklearn.preprocessing import normalize

        features = self._vocabulary.count(normalize_texts(texts)).astype(np.float64)
        scales = self.table["scale"].to_numpy()
        features.data = (1 + np.log(features.data)) * scales[features.indices]
        return normalize(features)


def normalize_texts(texts: Sequence[str]) -> list[str]:
    """Apply the normalisation that CountVectorizer applies when it builds the vocabulary."""
    return [_SPACES.sub(" ", text.lower()) for text in texts]


def _split_passages(text: str) -> list[str]:
    count = max(1, round(len(text) / PASSAGE_CHARACTERS))
    bounds = (index * len(text) // count for index in range(count + 1))
    return [text[start:end] for start, end in pairwise(bounds)]
