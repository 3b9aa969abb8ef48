"""Regular expressions for all spellings of a word, so that speech text needs no normalising."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import chain
from unicodedata import normalize

from python_assets.japanese.variants import normalize_text, read_kanji_variants

# Every character that `normalize_text` can change, except radicals and mathematical letters.
_CODE_POINTS = chain(range(0x41, 0x2E80), range(0x3000, 0x3400), range(0xF900, 0x10000))
_CHARACTERS = "".join(map(chr, _CODE_POINTS))
_VOICING_MARKS = "ﾞﾟ\u3099\u309a"
_MAX_LIGATURE_LENGTH = 6
_KANJI = "[一-鿿々]"
_NUMERAL = "[0-9〇一二三四五六七八九十百千万数何幾]"
# The contexts in which characters of a normalised word are interchangeable. The first match wins.
_KANA_VARIANTS = (
    # The counter: 三ヶ月, 六ケ所.
    (
        re.compile(f"(?<={_NUMERAL})[ヶケヵカか箇]{_KANJI}|^[ヶヵ]{_KANJI}|^[ケカか箇]月"),
        "ヶケヵカか箇",
    ),
    # The genitive in a place name: 霞ヶ関.
    (re.compile(f"(?<={_KANJI})[ヶケがガ]{_KANJI}"), "ヶケがガ"),
    (re.compile(f"ヶ|ケ{_KANJI}|(?<={_KANJI})ケ"), "ヶケ"),
    (re.compile(f"ヵ|カ{_KANJI}|(?<={_KANJI})カ"), "ヵカ"),
)

# Text inside parentheses, which may nest once: （中野（洋）委員「…」と呼ぶ）.
_ENCLOSED = "(?:[^（）()]|[（(][^（）()]*[）)])*"
# The RE2 pattern of what the stenographers add to a speech.
ANNOTATION = "|".join(
    [
        "〔[^〔〕]*〕",
        # Interjections, applause and props. Other parentheses are part of the speech.
        f"[（(]{_ENCLOSED}(?:(?:と[呼叫][ぶび]|(?:者|もの)(?:あり|多し)|拍手|笑[声聲]|[騒騷]然|[聴聽]取不能)"
        f"{_ENCLOSED}|提示|[を、]示す)[）)]",
        r"(?m:^[\s　]*午[前後][〇零一二三四五六七八九十]+時(?:[〇一二三四五六七八九十]+分)?"
        r"(?:開議|[開散延閉][会會]|休憩|再開)?[\s　]*$)",
    ]
)


@dataclass(frozen=True)
class Word:
    """RE2 patterns for a word, in which every character is literal."""

    pattern: str
    # A text contains the word if it matches one of these. Each starts with a literal, which RE2
    # finds three times as fast as a character class.
    match_patterns: tuple[str, ...]

    @classmethod
    def compile(cls, word: str) -> Word:
        first, *others = _split_units(normalize_text(word))
        rest = "".join(map(_join_alternatives, others))
        spellings = [spelling + rest for spelling in first]
        # Where ligatures overlap, the greedy split may have missed the one in `word`.
        if not re.fullmatch(_join_alternatives(spellings), word):
            spellings.append(re.escape(word))
        # ｶ must not match the start of ｶﾞ.
        match_patterns = tuple(f"{spelling}(?:$|[^{_VOICING_MARKS}])" for spelling in spellings)
        return cls(_join_alternatives(spellings), match_patterns)


def _split_units(normalized: str) -> list[list[str]]:
    """The alternative patterns of each character, or of each run with a ligature (km and ㎞)."""
    units = []
    offset = 0
    while offset < len(normalized):
        runs = (normalized[offset : offset + size] for size in range(_MAX_LIGATURE_LENGTH, 1, -1))
        run = next((run for run in runs if run in _get_spellings()), normalized[offset])
        first, *others = (_list_forms(normalized, offset + index) for index in range(len(run)))
        rest = "".join(map(_join_alternatives, others))
        ligatures = list(map(re.escape, _get_spellings()[run])) if others else []
        units.append([form + rest for form in first] + ligatures)
        offset += len(run)
    return units


def _list_forms(normalized: str, offset: int) -> list[str]:
    """The patterns of all spellings of the character at `offset`."""
    variants = next(
        (variants for context, variants in _KANA_VARIANTS if context.match(normalized, offset)),
        normalized[offset],
    )
    return [
        re.escape(form)
        for variant in variants
        for form in (variant, *_get_spellings().get(variant, []))
    ]


def _join_alternatives(patterns: list[str]) -> str:
    return patterns[0] if len(patterns) == 1 else f"(?:{'|'.join(patterns)})"


@cache
def _get_spellings() -> dict[str, list[str]]:
    """The other spellings of each normalised character or run."""
    half_width = (chr(kana) + mark for kana in range(ord("ｦ"), ord("ﾝ") + 1) for mark in "ﾞﾟ")
    voiced = [pair for pair in half_width if len(normalize_text(pair)) == 1]
    decomposed = (normalize("NFD", chr(kana)) for kana in range(ord("が"), ord("ヾ") + 1))
    kanji = read_kanji_variants("search")
    spellings = defaultdict(list)
    for spelling in dict.fromkeys(chain(_CHARACTERS, kanji, voiced, decomposed)):
        if (normalized := normalize_text(spelling)) and normalized != spelling:
            spellings[normalized].append(spelling)
    return dict(spellings)
