"""Full-width spellings of the keywords that a user types."""

from collections.abc import Sequence
from unicodedata import normalize

_FULL_WIDTH = {code: code + 0xFEE0 for code in range(ord("!"), ord("~") + 1)}


def add_full_width_forms(words: Sequence[str]) -> list[str]:
    """`words` and their full-width spellings: the minutes print CO2 as ＣＯ２."""
    full_width = (normalize("NFKC", word).translate(_FULL_WIDTH) for word in words)
    return sorted({*words, *full_width})
