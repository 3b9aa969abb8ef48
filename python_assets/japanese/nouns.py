"""Extraction of a sentence's noun phrases."""

import re
from itertools import groupby
from typing import Any

from python_assets.japanese.words import get_tagger

_STOPWORD = re.compile(
    r"""
    [ぁ-ん]+      # formal nouns such as こと and もの
    | .+的        # adjectives
    # Procedural terms, and words that are common to all topics.
    | [御ご]?(?:答弁|質問|質疑|指摘|見解|所見|議論|承知)
    | (?:内閣)?総理(?:大臣)? | 大臣 | 委員長? | 先生 | 皆(?:様|さん)方? | 方々 | 所存
    | 日本 | 意味 | 観点 | 一定 | 全力 | 最大限 | 部分 | 必要 | 問題
    """,
    re.VERBOSE,
)


def extract_noun_phrases(sentence: str) -> list[str]:
    """Runs of nouns with their affixes, because UniDic splits 自衛隊 into 自衛 and 隊."""
    words = get_tagger()(sentence.replace("\0", " "))
    runs = (_trim_run(list(run)) for is_nominal, run in groupby(words, _is_nominal) if is_nominal)
    phrases = ("".join(word.surface for word in run) for run in runs if any(map(_has_content, run)))
    return [phrase for phrase in phrases if len(phrase) > 1 and not _STOPWORD.fullmatch(phrase)]


def _trim_run(run: list[Any]) -> list[Any]:
    """An adjectival noun may occur inside a phrase (再生可能エネルギー), but not at its end."""
    while run and run[-1].feature.pos1 == "形状詞":
        run.pop()
    return run


def _is_nominal(word: Any) -> bool:
    tag = word.feature
    if tag.pos1 == "接尾辞":
        return tag.pos2 in ("名詞的", "形状詞的")
    if tag.pos1 == "形状詞":
        return tag.pos2 == "一般"
    return tag.pos1 == "接頭辞" or (tag.pos1 == "名詞" and tag.pos3 != "副詞可能")


def _has_content(word: Any) -> bool:
    """Numerals and counters may occur in a phrase (憲法九条) but do not form one (三年)."""
    tag = word.feature
    return tag.pos1 == "名詞" and tag.pos2 != "数詞" and tag.pos3 != "助数詞可能"
