"""Splitting the transcript of a speech into its spoken sentences."""

import re

_NOT_SPOKEN = re.compile(
    r"""
    〔[^〔〕]{0,200}〕                                    # stage directions
    | （[^（）]{0,80}(?:拍手|者あり|者多し|笑声|騒然|提示|を示す)[^（）]{0,80}）  # applause, props
    | [―—─━…◇]{2,}                                     # rules
    | (?<!\S)午[前後][〇零一二三四五六七八九十]+時(?:[〇一二三四五六七八九十]+分)?
      (?:開議|開会|開會|散会|散會|休憩|再開|延会)?[^\S\n]*$   # times of day
    """,
    re.VERBOSE | re.MULTILINE,
)
# A prefilter that is ten times faster than _NOT_SPOKEN. Most speeches do not match it.
_MAY_NOT_BE_SPOKEN = re.compile("[〔（―—─━…◇午]")
# A full stop inside a short quotation does not end the sentence around it.
_SENTENCE = re.compile(r"(?:[^。？！\n「]+|「[^「」\n]{0,300}」|「)+[。？！]*")
_LETTER = re.compile(r"[^\W_]")
_LABEL = re.compile(r"\s*[○◯]((?:（[^（）\n]{0,40}）|[^\s（。]){1,60})(?:\s+|$)")


def remove_annotations(text: str) -> str:
    """Remove the stenographers' annotations: stage directions, applause, rules and times."""
    return _NOT_SPOKEN.sub("", text) if _MAY_NOT_BE_SPOKEN.search(text) else text


def split_sentences(text: str) -> list[str]:
    """The spoken sentences of a speech, in order."""
    return list(filter(_LETTER.search, map(str.strip, _SENTENCE.findall(remove_annotations(text)))))


def select_third(spoken: list[str], number: int) -> list[str]:
    """Third `number` (1, 2 or 3) of `spoken`, by sentence count."""
    start, end = (round(edge * len(spoken) / 3) for edge in (number - 1, number))
    return spoken[start:end]


def split_label(speech: str) -> tuple[str | None, str]:
    """Split `○label text` into the speaker label (None if absent) and the text."""
    match = _LABEL.match(speech)
    return (match[1], speech[match.end() :]) if match else (None, speech)
