"""Parse the text of one cell. An invalid cell raises `ValueError`."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping

MISSING_VALUES = frozenset({"", ".", "na", "n/a", "#n/a", "nan", "null", "-", "—", "–", "―", "−"})

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff\u00ad]")
_GARBLED = re.compile("[\x00-\x08\x0e-\x1f\x80-\x9f\ufffd]")
_NUMBER = re.compile(r"([1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(\.\d+)?票?", re.ASCII)
_EXPONENT = re.compile(r"\d(?:\.(?P<decimals>\d+))?(?P<e>[eE])(?P<power>[+-]?\d\d?)", re.ASCII)
_MAX_NUMBER = 2**31 - 1


def normalize_cell(cell: str) -> str:
    """Normalise width, case and whitespace, for cells that are codes rather than prose."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", cell)).casefold().split())


def parse_prose(cell: str) -> str:
    """Parse running text. Inner whitespace is preserved, and garbled characters are accepted."""
    return "\n".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).strip().splitlines())


def parse_text(cell: str) -> str:
    """Parse a label. Its spelling is preserved, and consecutive whitespace becomes one space."""
    if _GARBLED.search(cell):
        raise ValueError("contains garbled characters; save the original again as UTF-8")
    return " ".join(parse_prose(cell).split())


def parse_name(cell: str) -> str:
    """Parse a person's name. Saving as CP932 replaces each unsupported kanji with `?`."""
    if "?" in cell:
        raise ValueError("has lost a character; restore it and save the file as UTF-8")
    # Half-width kana match no name in the minutes, and indicate EUC-JP decoded as CP932.
    if re.search("[ｦ-ﾟ]", cell):
        raise ValueError("contains half-width kana; write it in full width, and save it as UTF-8")
    return parse_text(cell)


def parse_number(cell: str) -> float:
    """Parse a non-negative number. Votes split between same-name candidates are fractional."""
    if match := _NUMBER.fullmatch(normalize_cell(cell)):
        value = float(re.sub("[, ]", "", match[1]) + (match[2] or ""))
    elif match := _EXPONENT.fullmatch(cell.strip()):
        # R writes 1e+05 only when that is exact. Excel writes 1.23E+05 for a narrow column.
        if match["e"] == "E" and len(match["decimals"] or "") < int(match["power"]):
            raise ValueError("may have lost digits; format the column as a number and save again")
        value = float(cell)
    else:
        raise ValueError("is not a number of zero or more, written like 12345, 12,345 or 12345.6")
    if value > _MAX_NUMBER:
        raise ValueError("is too large")
    return value


def parse_percent(cell: str) -> float:
    """Parse a percentage into a fraction."""
    value = parse_number(normalize_cell(cell).removesuffix("%"))
    if value > 100:
        raise ValueError("is above 100 percent")
    return value / 100


def parse_integer(cell: str) -> int:
    value = parse_number(cell)
    if value != math.floor(value):
        raise ValueError("is not an integer")
    return int(value)


def make_range_parser(low: int, high: int) -> Callable[[str], int]:
    def parse(cell: str) -> int:
        value = parse_integer(cell)
        if not low <= value <= high:
            raise ValueError(f"is not between {low} and {high}")
        return value

    return parse


def make_choice_parser[T](options: Mapping[str, T]) -> Callable[[str], T]:
    """The parser accepts the keys of `options`, in any width or case."""

    def parse(cell: str) -> T:
        key = re.sub("[ -]", "_", normalize_cell(cell)).removesuffix(".0")
        if key not in options:
            raise ValueError(f"is not one of {', '.join(options)}")
        return options[key]

    return parse


def make_enum_parser(*options: str) -> Callable[[str], str]:
    return make_choice_parser({option: option for option in options})


def make_list_parser[T](
    separators: str, parse_item: Callable[[str], T]
) -> Callable[[str], list[T]]:
    def parse(cell: str) -> list[T]:
        return [parse_item(item) for item in re.split(f"[{separators}]", cell) if item.strip()]

    return parse


parse_boolean = make_choice_parser(
    dict.fromkeys(["1", "true", "yes", "y", "当", "当選", "○"], True)
    | dict.fromkeys(["0", "false", "no", "n", "落", "落選", "×"], False)
)
parse_house = make_choice_parser(
    dict.fromkeys(["lower", "衆議院", "衆院", "衆"], "lower")
    | dict.fromkeys(["upper", "参議院", "参院", "参"], "upper")
)
