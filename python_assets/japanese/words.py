"""Tokenisation with MeCab and the UniDic dictionary."""

from functools import cache
from threading import Lock
from typing import Any

# Each parse overwrites the tagger's previous result.
_TAGGER_LOCK = Lock()


@cache
def get_tagger() -> Any:
    import unidic_lite
    from fugashi import Tagger

    # Without explicit paths, an installed full UniDic would be used and tokenise differently.
    return Tagger(f'-d "{unidic_lite.DICDIR}" -r "{unidic_lite.DICDIR}/mecabrc"')


def contains_any(characters: str, text: str) -> bool:
    return any(map(text.__contains__, characters))


def remove_words_containing(characters: str, sentence: str) -> str:
    """`sentence` without the words that contain any of `characters`."""
    if not contains_any(characters, sentence):
        return sentence
    banned = set(characters)
    with _TAGGER_LOCK:
        words = get_tagger()(sentence.replace("\0", " "))
        return "".join(w.white_space + w.surface for w in words if banned.isdisjoint(w.surface))
