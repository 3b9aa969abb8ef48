"""Splits labelled sentences into folds by source, so that no speech leaks into a test fold."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Example(NamedTuple):
    text: str
    label: str
    source_group: str


def split_by_source(examples: Iterable[Example], fold_count: int) -> list[list[Example]]:
    """Assign each source to one fold, and keep each text once. The input order has no effect."""
    by_source: dict[str, list[Example]] = defaultdict(list)
    for example in _deduplicate(examples):
        by_source[example.source_group].append(example)

    def get_sort_key(source: str) -> tuple[int, bytes]:
        return -len(by_source[source]), hashlib.sha256(source.encode()).digest()

    # Sources differ a hundredfold in size, so each goes to the fold that is smallest so far.
    folds: list[list[Example]] = [[] for _ in range(fold_count)]
    for source in sorted(by_source, key=get_sort_key):
        min(folds, key=len).extend(by_source[source])
    return folds


def merge_training_folds(folds: list[list[Example]], test_index: int) -> list[Example]:
    return [example for index, fold in enumerate(folds) if index != test_index for example in fold]


def _deduplicate(examples: Iterable[Example]) -> list[Example]:
    """Keep one example for each text, with its majority label. A tie drops the text."""
    copies: dict[str, list[Example]] = defaultdict(list)
    for example in sorted(examples):
        copies[example.text].append(example)

    distinct = []
    for duplicates in copies.values():
        (label, votes), *others = Counter(example.label for example in duplicates).most_common()
        if not others or votes > others[0][1]:
            distinct.append(next(example for example in duplicates if example.label == label))
    return distinct
