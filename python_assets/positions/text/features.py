"""Sentences as sparse vectors: character 1-3-grams, the topic's phrases, and a constant."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import sparse

from python_assets.core.installation import DBT_PROJECT
from python_assets.inference.ngrams import count_ngrams
from python_assets.japanese.spelling import add_full_width_forms
from python_assets.settings.positions import Topic

HASH_BITS = 18
NGRAM_COLUMNS = 2**HASH_BITS
EXTRA_COLUMNS = 3  # after the n-grams: phrases for, phrases against, the constant
MAX_PHRASE_COUNT = 2

# Party names are masked: legislators often name their party, which leaks it and shows no stance.
PARTY_NAME_PATTERNS_FILE = DBT_PROJECT / "seeds" / "parties" / "party_name_patterns.csv"
PARTY_NAMES = "|".join(pd.read_csv(PARTY_NAME_PATTERNS_FILE).pattern)


def extract_features(sentences: Sequence[str], topic: Topic) -> sparse.csr_array:
    texts = pd.Series(sentences, dtype="str")
    counts = [count_occurrences(texts, side) for side in (topic.phrases_for, topic.phrases_against)]
    extras = np.column_stack([*np.minimum(counts, MAX_PHRASE_COUNT), np.ones(len(texts))])
    ngrams = _encode_ngrams(texts.str.replace(PARTY_NAMES, "〇", regex=True).tolist())
    return sparse.hstack([ngrams, sparse.csr_array(extras, dtype=np.float32)], format="csr")


def count_occurrences(texts: pd.Series, words: Sequence[str]) -> np.ndarray:
    if not words:
        return np.zeros(len(texts))
    return np.asarray(texts.str.count("|".join(map(re.escape, add_full_width_forms(words)))))


def _encode_ngrams(texts: list[str]) -> sparse.csr_array:
    """Return binary n-gram indicators, with each row scaled to unit length."""
    matrix = count_ngrams(texts, HASH_BITS)
    sizes = np.diff(matrix.indptr)
    matrix.data = np.repeat(np.maximum(sizes, 1) ** -0.5, sizes).astype(np.float32)
    return matrix
