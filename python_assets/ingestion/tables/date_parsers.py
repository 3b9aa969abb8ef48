"""Parse Japanese dates: year first, in the Western calendar or by era."""

import re
from datetime import date, datetime, time

from python_assets.ingestion.tables.cell_parsers import normalize_cell, parse_integer

_ERA_STARTS = {"昭和": date(1926, 12, 25), "平成": date(1989, 1, 8), "令和": date(2019, 5, 1)}
_ERA_NAMES = {"s": "昭和", "h": "平成", "r": "令和"} | {
    spelling: era for era in _ERA_STARTS for spelling in (era, era[0])
}
_YEAR = rf"(?:(?P<era>{'|'.join(_ERA_NAMES)})\.?(?P<era_year>元|\d\d?)|(?P<year>\d{{4}}))"
_DAY = r"[年./-](?P<month>\d\d?)[月./-](?P<day>\d\d?)日?(?:\([日月火水木金土]\))?"
_TIME = re.compile(r"[ t](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?$")
_COMPACT = r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)"
FIRST_YEAR, LAST_YEAR = 1926, 2100


def _to_western_year(parts: dict[str, str]) -> int:
    if parts.get("era"):
        era_year = 1 if parts["era_year"] == "元" else int(parts["era_year"])
        if era_year == 0:
            raise ValueError("has year 0; an era starts with year 1")
        # Laws and schedules written before an era ended count past its end (平成34年).
        return _ERA_STARTS[_ERA_NAMES[parts["era"]]].year + era_year - 1
    return _validate_year(int(parts["year"]))


def _validate_year(western_year: int) -> int:
    if not FIRST_YEAR <= western_year <= LAST_YEAR:
        raise ValueError(f"is not in a year between {FIRST_YEAR} and {LAST_YEAR}")
    return western_year


def parse_year(cell: str) -> int:
    match = re.fullmatch(f"{_YEAR}年?", normalize_cell(cell).replace(" ", ""))
    return _to_western_year(match.groupdict()) if match else _validate_year(parse_integer(cell))


def parse_date(cell: str) -> date:
    """Day-first dates, month-first dates and two-digit years are rejected as ambiguous."""
    date_text = _TIME.sub("", normalize_cell(cell)).replace(" ", "")
    match = re.fullmatch(_YEAR + _DAY, date_text) or re.fullmatch(_COMPACT, date_text)
    if not match:
        raise ValueError("is not a date with the year first, like 2021-05-11 or 令和3年5月11日")
    parts = match.groupdict()
    western_year = _to_western_year(parts)
    try:
        value = date(western_year, int(parts["month"]), int(parts["day"]))
    except ValueError:
        raise ValueError("is not a day of the calendar") from None
    if parts.get("era") and value < _ERA_STARTS[_ERA_NAMES[parts["era"]]]:
        raise ValueError("is before its era began")
    return value


def parse_timestamp(cell: str) -> datetime:
    """R's readr appends Z to a time that has no zone, so Z is ignored."""
    text = normalize_cell(cell).removesuffix("z")
    match = _TIME.search(text)
    hour, minute, second = map(int, match.groups("0")) if match else (0, 0, 0)
    return datetime.combine(parse_date(text), time(hour, minute, second))
