"""Lists of members and of parliamentary groups."""

import re

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_inference import infer_member_list_date
from python_assets.ingestion.tables.date_parsers import parse_date, parse_year
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas import reference


def _parse_term(cell: str) -> int:
    match = re.fullmatch(r"rl(\d{1,3})", cell_parsers.normalize_cell(cell))
    if not match:
        raise ValueError("is not a term written like rl023, for the 23rd election")
    return int(match[1])


def _check_is_lower(row: Row) -> None:
    if "sangiin" in (row["profile_url"] or ""):
        raise ValueError("it is an upper-house member, whose list needs a column headed kaiha")


_parse_years = cell_parsers.make_list_parser("、,，・", parse_year)
_SITTING_MEMBER_COLUMNS = (
    Column("name", "kanji", cell_parsers.parse_name),
    Column("reading", "kana", nullable=True),
    Column("profile_url", "url", nullable=True),
)

LAYOUTS = (
    Layout(
        "Sugawara's lower-house members and terms",
        reference.LOWER_HOUSE_TERMS,
        (
            Column("election_number", "year", _parse_term),
            Column("person_id", "giin_id", cell_parsers.normalize_cell),
            Column("name", "kanji", cell_parsers.parse_name),
            Column("reading", "kana", nullable=True),
            Column("party", nullable=True),
            Column("election_area", nullable=True),
        ),
        scope=("election_number", "person_id"),
        unique=("election_number", "person_id", "election_area"),
    ),
    Layout(
        "the upper house's list of sitting members",
        reference.SITTING_MEMBERS,
        (
            *_SITTING_MEMBER_COLUMNS,
            Column("legal_name", "kanji2", cell_parsers.parse_name, optional=True),
            Column("group_abbreviation", "kaiha", nullable=True),
        ),
        scope=("house", "as_of_date"),
        constants={"house": "upper"},
        infer_fields=infer_member_list_date,
    ),
    Layout(
        "the lower house's list of sitting members",
        reference.SITTING_MEMBERS,
        _SITTING_MEMBER_COLUMNS,
        scope=("house", "as_of_date"),
        constants={"house": "lower"},
        check_row=_check_is_lower,
        infer_fields=infer_member_list_date,
    ),
    Layout(
        "SmartNews's upper-house members",
        reference.UPPER_HOUSE_MEMBERS,
        (
            Column("name", "議員氏名", cell_parsers.parse_name),
            Column("legal_name", "通称名使用議員の本名", cell_parsers.parse_name, optional=True),
            Column("reading", "読み方", nullable=True),
            Column("group_abbreviation", "会派", nullable=True),
            Column("district", "選挙区", nullable=True),
            Column("term_end_date", "任期満了", parse_date, nullable=True),
            Column("win_years", "当選年", _parse_years, nullable=True),
            Column("win_count", "当選回数", cell_parsers.parse_integer, nullable=True),
            Column("as_of_date", "役職等の時点", parse_date),
            Column("profile_url", "議員個人の紹介ページ", optional=True),
        ),
        scope=("as_of_date", "name"),
        unique=("as_of_date", "name", "district", "reading"),
    ),
    Layout(
        "SmartNews's upper-house groups",
        reference.UPPER_HOUSE_GROUPS,
        (
            Column("group_name", "会派名"),
            Column("group_abbreviation", "略称", nullable=True),
            Column("seats", "議員数", cell_parsers.parse_integer, nullable=True),
            Column("as_of_date", "議員数の時点", parse_date),
        ),
        scope=("as_of_date", "group_name"),
        unique=("as_of_date", "group_name"),
    ),
)
