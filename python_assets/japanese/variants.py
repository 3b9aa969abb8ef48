"""Normalisation of character width, letter case and variant kanji.

kanji_variants.csv maps each variant to its standard form (NFKC covers the compatibility
ideographs). Its `scope` column lists the users of a row, joined by |:

- `name_key`: dbt's name key. Legislator IDs hash that key, so these rows must never change.
- `label`: dbt's key for the names of offices, groups and parties.
- `search`: full-text search. It omits pairs that are equal only in names (斉藤, 斎藤; but 一斉).
- `roll_call`: the variants that the synthetic roll call prints.

`make docs` generates dbt/macros/kanji_variants.sql from the first two.
"""

import csv
import re
from functools import cache
from pathlib import Path
from typing import Literal
from unicodedata import category, normalize

type Scope = Literal["name_key", "label", "search", "roll_call"]

# Where the two disagree, the later scope wins: 齊 is 斉 in text and 斎 in a name.
NAME_SEARCH_SCOPES: tuple[Scope, ...] = ("search", "name_key")
_INVISIBLE = re.compile("[\u200b-\u200d\ufeff\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_TO_PLAIN_KANA = str.maketrans(
    "ぢづゐゑゔぁぃぅぇぉっゃゅょゕゖ", "じずいえぶあいうえおつやゆよかけ"
)


def read_kanji_variants(*scopes: Scope) -> dict[str, str]:
    """Variant kanji to standard form, for the rows that have one of `scopes`."""
    with Path(__file__).with_name("kanji_variants.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return {
        row["variant"]: row["standard"]
        for scope in scopes
        for row in rows
        if scope in row["scope"].split("|")
    }


def normalize_text(text: str, scopes: tuple[Scope, ...] = ("search",)) -> str:
    """The key under which search compares spellings: 國會のＧＤＰ gives 国会のgdp."""
    plain = normalize("NFKC", _INVISIBLE.sub("", text)).lower()
    return plain.translate(_build_translation_table(scopes))


def normalize_name(name: str) -> str:
    """The search key of a name or reading: `normalize_text` plus the rules of dbt's name key.

    Unlike that key it keeps brackets, digits and 君. report/site/lib/names.js mirrors it.
    """
    visible = "".join(character for character in name if category(character) != "Cf")
    compact = re.sub(r"[\s・]", "", normalize_text(visible, NAME_SEARCH_SCOPES))
    expanded = re.sub("(.)[々ゝ]", r"\1\1", compact)
    return expanded.translate(_TO_HIRAGANA).translate(_TO_PLAIN_KANA)


@cache
def _build_translation_table(scopes: tuple[Scope, ...]) -> dict[int, str]:
    return str.maketrans(read_kanji_variants(*scopes))
