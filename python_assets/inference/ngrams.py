"""Character 1-3-grams of many texts at once.

scikit-learn's vectorizers build each n-gram as a Python string, which is some thirty times slower.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse

MAX_NGRAM_LENGTH = 3
# The working arrays of this many characters fit in a core's cache.
CHUNK_CHARACTERS = 20_000
_MULTIPLIERS = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xBF58476D1CE4E5B9)

# Maps the 64-bit keys of n-grams to their columns.
type ColumnMap = Callable[[np.ndarray], np.ndarray]


def count_ngrams(texts: Sequence[str], bits: int) -> sparse.csr_array:
    """A row for each text, and float32 counts hashed into `2 ** bits` columns."""
    return _count_texts(texts, partial(_hash_keys, bits), bits)


def get_ngram_columns(ngrams: Sequence[str], bits: int) -> np.ndarray:
    """The column of each of `ngrams` in the result of `count_grams`."""
    return _hash_keys(bits, _compute_keys(ngrams))


class Vocabulary:
    def __init__(self, ngrams: Sequence[str]) -> None:
        self._keys = pd.Index(_compute_keys(ngrams))
        self._find_columns(self._keys[:1])  # builds the index now, so that threads only read it

    def count(self, texts: Sequence[str]) -> sparse.csr_array:
        """A row for each text, and a column for each of the n-grams."""
        size = len(self._keys)
        return _count_texts(texts, self._find_columns, size.bit_length())[:, :size]

    def _find_columns(self, keys: np.ndarray) -> np.ndarray:
        """Unknown n-grams share one extra column."""
        return np.minimum(self._keys.get_indexer(keys).astype(np.uint32), len(self._keys))


def _hash_keys(bits: int, keys: np.ndarray) -> np.ndarray:
    return (keys * _MULTIPLIERS[1] >> 64 - bits).astype(np.uint32)


def _iterate_keys(texts: Sequence[str]) -> Iterator[np.ndarray]:
    """For each length, the key of the n-gram that starts at each offset of the joined texts."""
    codes = np.frombuffer("".join(texts).encode("utf-32-le"), np.uint32).astype(np.uint64)
    codes[codes == 0] = 1 << 21  # otherwise a leading NUL would not change the key
    keys = np.zeros_like(codes)
    for extra in range(MAX_NGRAM_LENGTH):
        last_codes = codes[extra:]
        keys = (keys[: len(last_codes)] + last_codes) * _MULTIPLIERS[0]
        keys ^= keys >> 29
        yield keys


def _compute_keys(ngrams: Sequence[str]) -> np.ndarray:
    lengths = np.fromiter(map(len, ngrams), np.int64, len(ngrams))
    starts, keys = lengths.cumsum() - lengths, np.zeros(len(ngrams), np.uint64)
    for length, all_keys in enumerate(_iterate_keys(ngrams), start=1):
        keys[lengths == length] = all_keys[starts[lengths == length]]
    return keys


def _count_texts(texts: Sequence[str], to_columns: ColumnMap, bits: int) -> sparse.csr_array:
    # A cell packs its row and column into 32 bits, which sort twice as fast as 64.
    chunks = _split_chunks(texts, max_texts=2 ** (32 - bits) - 1)
    parts = [_count_chunk(chunk, to_columns, bits) for chunk in chunks]
    counts, columns, sizes = map(np.concatenate, zip(*parts, strict=True))
    bounds = np.r_[0, sizes.cumsum()].astype(np.int32)
    return sparse.csr_array((counts, columns, bounds), shape=(len(texts), 2**bits))


def _split_chunks(texts: Sequence[str], max_texts: int) -> Iterator[Sequence[str]]:
    start, characters = 0, 0
    for index, text in enumerate(texts):
        if characters >= CHUNK_CHARACTERS or index - start == max_texts:
            yield texts[start:index]
            start, characters = index, 0
        characters += len(text)
    yield texts[start:]


def _count_chunk(texts: Sequence[str], to_columns: ColumnMap, bits: int) -> tuple[np.ndarray, ...]:
    first_cells = np.arange(len(texts) + 1, dtype=np.uint32) << bits
    rows = np.repeat(first_cells[:-1], list(map(len, texts)))
    cells = np.concatenate(
        [
            (rows[extra:] | to_columns(keys))[rows[extra:] == rows[: len(keys)]]
            for extra, keys in enumerate(_iterate_keys(texts))
        ]
    )
    cells.sort()
    is_first = np.ones(len(cells), bool)
    np.not_equal(cells[1:], cells[:-1], out=is_first[1:])
    starts = np.flatnonzero(is_first)
    counts, cells = np.diff(starts, append=len(cells)).astype(np.float32), cells[starts]
    columns = (cells & 2**bits - 1).view(np.int32)
    return counts, columns, np.diff(np.searchsorted(cells, first_cells))
