from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from python_assets.ingestion.tables import cell_parsers, date_parsers

FULL_WIDTH = str.maketrans("0123456789,./-", "０１２３４５６７８９，．／－")
ERAS = [
    ("令和", "R", date(2019, 5, 1)),
    ("平成", "H", date(1989, 1, 8)),
    ("昭和", "S", date(1926, 12, 25)),
]


@given(st.dates(date(1947, 1, 1), date(2099, 12, 31)), st.booleans())
def test_parse_date_accepts_every_format(day, is_wide):
    era, letter, start = next(entry for entry in ERAS if day >= entry[2])
    year = day.year - start.year + 1
    for cell in [
        day.isoformat(),
        f"{day} 00:00:00",
        f"{day:%Y%m%d}",
        f"{day.year}/{day.month}/{day.day}",
        f"{day.year}年{day.month}月{day.day}日（日）",
        f"{era}{'元' if year == 1 else f'{year:2}'}年{day.month:2}月{day.day:2}日",
        f"{letter}{year}.{day.month}.{day.day}",
    ]:
        assert date_parsers.parse_date(cell.translate(FULL_WIDTH) if is_wide else cell) == day


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("01/02/2024", "year first"),
        ("21/5/11", "year first"),
        ("44327", "year first"),
        ("2021-02-30", "not a day"),
        ("令和元年4月30日", "before its era"),
        ("平成0年5月1日", "year 0"),
        ("0003-05-11", "not in a year"),
    ],
)
def test_parse_date_rejects_ambiguous_or_invalid_date(cell, cause):
    with pytest.raises(ValueError, match=cause):
        date_parsers.parse_date(cell)


@given(st.integers(0, 99_999_999), st.sampled_from(["", ".0", ".5", ".327"]))
def test_parse_number_accepts_every_format(integer_part, fraction):
    grouped = f"{integer_part:,}{fraction}"
    for cell in [
        f"{integer_part}{fraction}",
        grouped,
        grouped.translate(FULL_WIDTH),
        f"　{grouped}票 ",
        grouped.replace(",", "\u00a0"),
    ]:
        assert cell_parsers.parse_number(cell) == float(f"{integer_part}{fraction}")


@pytest.mark.parametrize(
    "cell", ["12,34", "0,123", "1.234.567", "-5", "12万", "inf", "1_000", "1.23E+06", "1e+99"]
)
def test_parse_number_rejects_ambiguous_or_invalid_number(cell):
    with pytest.raises(ValueError, match=r"not a number|lost digits|too large"):
        cell_parsers.parse_number(cell)


def test_parse_number_accepts_lossless_exponent():
    assert [cell_parsers.parse_number("1e+05"), cell_parsers.parse_number("1.23456E+05")] == [
        100_000,
        123_456,
    ]


@given(st.text("0123456789０９,.-/ e+E%年月日令和元Hh²", max_size=12) | st.text(max_size=8))
def test_parsers_return_storable_value_or_raise_value_error(cell):
    for parse in (
        cell_parsers.parse_number,
        cell_parsers.parse_integer,
        cell_parsers.parse_percent,
        date_parsers.parse_year,
    ):
        with suppress(ValueError):
            assert 0 <= parse(cell) < 2**31
    with suppress(ValueError):
        assert date_parsers.parse_date(cell).year >= date_parsers.FIRST_YEAR


def test_parse_name_strips_padding_and_keeps_kanji():
    assert cell_parsers.parse_name("　髙﨑　　ひか\u3099り\u200b ") == "髙﨑 ひがり"


@pytest.mark.parametrize("cell", ["?田太郎", "山\ufffd太郎", "山田".encode().decode("latin-1")])
def test_parse_name_rejects_garbled_name(cell):
    with pytest.raises(ValueError, match="UTF-8"):
        cell_parsers.parse_name(cell)
