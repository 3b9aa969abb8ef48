"""Logistic regression on character n-grams, chiefly of the suffix, where Japanese marks mood."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

FILE_NAME = "endings.npz"
SUFFIX_CHARACTERS = 15
L2_PENALTY = 1 / 3
# Features are hashed, so that the stored model contains no labelled sentence and needs no pickle.
BUCKET_COUNT = 2**20


class SuffixModel(NamedTuple):
    features: np.ndarray  # the columns of `_count_features` that occur in two or more sentences
    idf: np.ndarray
    weights: np.ndarray  # one row for each label, in sorted order
    intercepts: np.ndarray

    @classmethod
    def fit(cls, texts: Sequence[str], labels: Sequence[str]) -> SuffixModel:
        from sklearn.linear_model import LogisticRegression

        counts = _count_features(texts)
        columns, frequencies = np.unique(counts.indices, return_counts=True)
        features = columns[frequencies >= 2]
        idf = 1 + np.log((1 + len(texts)) / (1 + frequencies[frequencies >= 2]))
        logit = LogisticRegression(alpha=L2_PENALTY, max_iter=500)
        logit.fit(_compute_tf_idf(counts, features, idf), labels)
        # With two labels there is one row of coefficients, and the first label's are zero.
        padding = (len(logit.classes_) - len(logit.coef_), 0)
        weights = np.pad(logit.coef_, (padding, (0, 0)))
        return cls(features, idf, weights, np.pad(logit.intercept_, padding))

    @classmethod
    def load(cls, directory: Path) -> SuffixModel:
        with np.load(directory / FILE_NAME) as arrays:
            return cls(**arrays)

    def save(self, directory: Path) -> None:
        np.savez_compressed(directory / FILE_NAME, **self._asdict())

    def classify(self, texts: Sequence[str]) -> np.ndarray:
        from scipy.special import softmax

        tf_idf = _compute_tf_idf(_count_features(texts), self.features, self.idf)
        return softmax(tf_idf @ self.weights.T + self.intercepts, axis=1)


def _extract_affixes(text: str) -> list[str]:
    """Return the suffixes and prefixes of `text`, and a token for its log length."""
    suffixes = [f"{text[-length:]}$" for length in range(1, 11)]
    prefixes = [f"^{text[:length]}" for length in (2, 3, 4)]
    return [*set(suffixes + prefixes), f"length {(len(text) ** 2).bit_length()}"]


def _count_features(texts: Sequence[str]) -> Any:
    """Concatenate three blocks of features, each of BUCKET_COUNT columns."""
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import HashingVectorizer

    def hash_features(strings: Sequence[str], **options: Any) -> Any:
        hasher = HashingVectorizer(
            n_features=BUCKET_COUNT, alternate_sign=False, norm=None, **options
        )
        return hasher.transform(strings)

    suffixes = [f"{text[-SUFFIX_CHARACTERS:]}$" for text in texts]
    blocks = [
        hash_features(texts, analyzer="char", ngram_range=(1, 3)),
        hash_features(suffixes, analyzer="char", ngram_range=(1, 4)),
        hash_features(texts, analyzer=_extract_affixes),
    ]
    return hstack(blocks, format="csr")


def _compute_tf_idf(counts: Any, features: np.ndarray, idf: np.ndarray) -> Any:
    """Sublinear TF-IDF. Each block has unit length, so a long text does not outweigh its suffix."""
    from scipy.sparse import hstack
    from sklearn.preprocessing import normalize

    selected, blocks = counts[:, features], features // BUCKET_COUNT
    selected.data = (1 + np.log(selected.data)) * idf[selected.indices]
    return hstack([normalize(selected[:, blocks == b]) for b in np.unique(blocks)], format="csr")
