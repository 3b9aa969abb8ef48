"""Splitting texts into windows of tokens, and grouping windows into batches."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

import numpy as np

# Padding depends only on a window's length, so its output is independent of the rest of its batch,
# and a resumed or incremental run gives the same numbers as a clean one.
PAD_TO_MULTIPLE = 4


@dataclass(frozen=True)
class Batch:
    indices: list[int]
    input_ids: np.ndarray
    attention_mask: np.ndarray


class Windows:
    """Each text split into equal windows of at most `window_tokens`, so that none is truncated."""

    def __init__(self, tokenizer: Any, texts: Sequence[str], window_tokens: int) -> None:
        self._pad_id = tokenizer.pad_token_id
        self.tokens: list[list[int]] = []
        text_indices = []
        encoded = tokenizer(
            list(texts), return_attention_mask=False, return_token_type_ids=False, verbose=False
        )
        for text_index, (first, *body, last) in enumerate(encoded["input_ids"]):
            count = max(1, -(-len(body) // (window_tokens - 2)))
            for part in range(count):
                segment = body[part * len(body) // count : (part + 1) * len(body) // count]
                self.tokens.append([first, *segment, last])
                text_indices.append(text_index)
        self.text_indices = np.array(text_indices)

    def build_batch(self, indices: Sequence[int]) -> Batch:
        width = max(map(self.get_padded_width, indices))
        input_ids = np.full((len(indices), width), self._pad_id, dtype=np.int64)
        attention_mask = np.zeros_like(input_ids)
        for row, index in enumerate(indices):
            input_ids[row, : len(self.tokens[index])] = self.tokens[index]
            attention_mask[row, : len(self.tokens[index])] = 1
        return Batch(list(indices), input_ids, attention_mask)

    def iterate_batches(self, batch_tokens: int, bucket_width: int = 1) -> Iterator[Batch]:
        """Batches of windows whose widths differ by less than `bucket_width`, longest first."""
        buckets = defaultdict(list)
        for index in range(len(self.tokens)):
            buckets[-(-self.get_padded_width(index) // bucket_width) * bucket_width].append(index)
        for width, indices in sorted(buckets.items(), reverse=True):
            batch_size = max(1, batch_tokens // width)
            yield from map(self.build_batch, batched(indices, batch_size, strict=False))

    def average_by_text(self, outputs: np.ndarray) -> np.ndarray:
        """Unweighted, since a text's windows are equally long."""
        counts = np.bincount(self.text_indices)
        sums = np.add.reduceat(outputs, counts.cumsum() - counts)
        return sums / counts[:, None].astype(np.float32)

    def get_padded_width(self, index: int) -> int:
        return -(-len(self.tokens[index]) // PAD_TO_MULTIPLE) * PAD_TO_MULTIPLE
