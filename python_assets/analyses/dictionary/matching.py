"""Matches a dictionary's words and phrases in a speech."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any, NamedTuple

from python_assets.analyses.dictionary.entries import Entry
from python_assets.japanese.text import split_sentences
from python_assets.japanese.words import get_tagger

# In tokens. UniDic splits finely: 集団的自衛権 is four tokens.
MAX_PHRASE_TOKENS = 5
AUXILIARY = "助動詞"
# Skipped, because particles and symbols share their spellings with nouns (は, に, の).
_SKIPPED_POS_TAGS = frozenset({"助詞", "記号", "補助記号", "空白"})
_TO_KATAKANA = {code: code + ord("ァ") - ord("ぁ") for code in range(ord("ぁ"), ord("ゖ") + 1)}


class Token(NamedTuple):
    surface: str
    spellings: tuple[str, ...]
    """Uninflected forms: as written, then UniDic's lemma."""
    reading: str
    pos_tag: str


class Matcher:
    """A word is a spelling and a reading. An unlisted reading gets the mean of the listed ones."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        senses: dict[tuple[str, str, bool], list[float]] = defaultdict(list)
        readings: dict[tuple[str, bool], set[str]] = defaultdict(set)
        for entry in entries:
            word, reading = "".join(entry.word.split()), entry.reading.translate(_TO_KATAKANA)
            is_auxiliary = entry.part_of_speech == AUXILIARY
            readings[word, is_auxiliary].add(reading)
            for key in {"", reading}:
                senses[word, key, is_auxiliary].append(entry.polarity)
        # A spelling with one reading is one word, however the tagger reads it.
        keys = sorted(key for key in senses if not key[1] or len(readings[key[0], key[2]]) > 1)
        self.polarities = [fmean(senses[key]) for key in keys]
        self._ids = {key: index for index, key in enumerate(keys)}
        self._prefixes = {word[:end] for word, _ in readings for end in range(1, len(word))}
        self._token_cache: dict[tuple[str, str], Token] = {}

    def match_words(self, speech: str) -> list[int]:
        """Return the index in `polarities` of each matched word, including repeats."""
        sentences = split_sentences(speech)
        return [word_id for text in sentences for word_id in self._match_sentence(text)]

    def _match_sentence(self, sentence: str) -> Iterator[int]:
        tokens = list(map(self._parse_token, get_tagger()(sentence.replace("\0", " "))))
        start = 0
        while start < len(tokens):
            length, word_id = self._match_longest(tokens[start : start + MAX_PHRASE_TOKENS])
            start += length
            if word_id is not None:
                yield word_id

    def _match_longest(self, tokens: list[Token]) -> tuple[int, int | None]:
        match: tuple[int, int | None] = (1, None)
        if tokens[0].pos_tag in _SKIPPED_POS_TAGS:
            return match
        prefix = ""
        for length, token in enumerate(tokens, start=1):
            if (word_id := self._find_word_id(prefix, token)) is not None:
                match = (length, word_id)
            prefix += token.surface
            if prefix not in self._prefixes or tokens[0].pos_tag == AUXILIARY:
                break
        return match

    def _find_word_id(self, prefix: str, last: Token) -> int | None:
        if last.pos_tag not in _SKIPPED_POS_TAGS:
            for spelling in last.spellings:
                for reading in ("",) if prefix else (last.reading, ""):
                    key = (prefix + spelling, reading, last.pos_tag == AUXILIARY)
                    if key in self._ids:
                        return self._ids[key]
        return None

    def _parse_token(self, word: Any) -> Token:
        # Parsing a token's features costs more than tokenizing.
        key = (word.surface, word.feature_raw)
        if key not in self._token_cache:
            feature = word.feature
            spellings = filter(None, (feature.orthBase or word.surface, feature.lemma))
            self._token_cache[key] = Token(
                word.surface, tuple(dict.fromkeys(spellings)), feature.kanaBase or "", feature.pos1
            )
        return self._token_cache[key]
