"""Sentence splitting, and masking of the words that would leak the label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from python_assets.japanese.text import select_third, split_sentences
from python_assets.japanese.words import contains_any, remove_words_containing

# The first characters of 賛成 (for) and 反対 (against).
STANCE_CHARACTERS = "賛反"
# A debate's formulaic sentences name its party and stance, and never occur in questions.
_FORMULAIC_PHRASE = re.compile("討論|を代表|清聴|ありがとうござ")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Preprocessor:
    """`masked_words` are the prefixes of stance words, if `language` is "other"."""

    language: Literal["japanese", "other"] = "japanese"
    masked_words: Sequence[str] = ()

    def split_sentences(self, speech: str) -> list[str]:
        if self.language == "japanese":
            return split_sentences(speech)
        segments = _SENTENCE_BREAK.split(speech)
        return [" ".join(segment.split()) for segment in segments if any(map(str.isalnum, segment))]

    def mask_stance_words(self, segments: Sequence[str]) -> str:
        """Join the sentences in `segments`, and remove the words that state a stance."""
        if self.language == "japanese":
            if not contains_any(STANCE_CHARACTERS, text := "".join(segments)):
                return text
            return "".join(remove_words_containing(STANCE_CHARACTERS, s) for s in segments)
        text = " ".join(segments)
        for prefix in self.masked_words:
            text = re.sub(rf" ?(?<!\w){re.escape(prefix)}\w*", "", text, flags=re.IGNORECASE)
        return text.strip()

    def preprocess(self, speech: str) -> str:
        return self.mask_stance_words(self.split_sentences(speech))

    def extract_third(self, speech: str, number: int) -> str:
        """`number` is 1, 2 or 3. A debate's first and last thirds state its party and stance."""
        return self.mask_stance_words(select_third(self.split_sentences(speech), number))

    def extract_argument(self, debate: str) -> str:
        """Preprocess `debate` without its formulaic sentences."""
        segments = self.split_sentences(debate)
        return self.mask_stance_words([s for s in segments if not _FORMULAIC_PHRASE.search(s)])


DIET_PREPROCESSOR = Preprocessor()
