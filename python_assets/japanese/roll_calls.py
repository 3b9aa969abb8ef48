"""Parsing a lower-house roll call (記名投票) from the text of a plenary's minutes.

The Secretary General announces the two counts, and after the Speaker's declaration the record
lists who voted each way, under `…を可とする議員の氏名` and `否とする議員の氏名`.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

_DIGITS = "〇一二三四五六七八九"
_POWERS = {"十": 10, "百": 100}
_COUNT_OR_HEADING = re.compile(
    rf"(?P<counted>[可否])とする者\s*(?:[（(][白青]票[）)])?\s*(?P<count>[{_DIGITS}十百]+|なし)"
    r"|^(?P<motion>.*?)(?P<listed>[可否])とする議員の氏名",
    re.MULTILINE,
)
# A name may contain spaces and 君 (山野　君子君). A namesake's district follows in brackets.
_NAME = re.compile(r"(\S.*?)君(?:[（(][^）)]*[）)])?(?=\s|$)")
_NOT_A_NAME = re.compile("[。、〔○◇―—─━]|の氏名")
_SIDES = {"可": "for", "否": "against"}


@dataclass(frozen=True)
class RollCall:
    motion: str
    announced: dict[str, int]
    """The counts for and against, as announced just before the lists."""
    names: dict[str, list[str]]


def parse_roll_calls(minutes: str) -> list[RollCall]:
    """Every roll call that lists names, in order."""
    votes: list[RollCall] = []
    announced: dict[str, int] = {}
    for_heading = None
    for match in _COUNT_OR_HEADING.finditer(minutes):
        if match["counted"]:
            announced[_SIDES[match["counted"]]] = _parse_numeral(match["count"])
        elif match["listed"] == "可":
            names = {"for": parse_names(minutes[match.end() :])}
            votes.append(RollCall(_extract_motion(minutes, match), announced, names))
            announced = {}
        # A speech after the list of votes for means that this list belongs to another roll call.
        elif for_heading and not re.search("[。○]", minutes[for_heading.end() : match.start()]):
            votes[-1].names["against"] = parse_names(minutes[match.end() :])
        for_heading = match if match["listed"] == "可" else None
    return [vote for vote in votes if any(vote.names.values())]


def parse_names(text: str) -> list[str]:
    """The names in the first lines of `text`, up to the first line that is not a name list."""
    lines = filter(str.strip, text.splitlines())
    name_lines = takewhile(lambda line: "君" in line and not _NOT_A_NAME.search(line), lines)
    return ["".join(name.split()) for line in name_lines for name in _NAME.findall(line)]


def _extract_motion(minutes: str, heading: re.Match[str]) -> str:
    """The motion's title, which may span several lines after the last rule or sentence."""
    before = minutes[max(0, heading.start() - 300) : heading.end("motion")]
    return "".join(re.split("[。〕◇―—─━]", before)[-1].split()).removesuffix("を")


def _parse_numeral(numeral: str) -> int:
    """Parse a kanji numeral: 二百五十五 or 二五五."""
    total = digits = 0
    for character in numeral.removeprefix("なし"):
        if character in _POWERS:
            total, digits = total + (digits or 1) * _POWERS[character], 0
        else:
            digits = 10 * digits + _DIGITS.index(character)
    return total + digits
