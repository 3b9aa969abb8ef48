"""The simple layout for the user's own election results: one row for each candidate."""

import unicodedata

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_parsers import parse_date
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas.reference import OWN_CANDIDATES

_TIERS = {
    "lower": ("sntv", "smd", "closed_list"),
    "upper": ("prefectural", "national", "closed_list", "open_list"),
}
_ALL_TIERS = _TIERS["lower"] + _TIERS["upper"]
_LIST_TIERS = ("closed_list", "open_list")


def _parse_district(cell: str) -> str:
    """東京１区 and 東京 1区 are one district, whose votes must be summed."""
    return unicodedata.normalize("NFKC", cell_parsers.parse_text(cell)).replace(" ", "")


def _check_candidate(row: Row) -> None:
    if row["tier"] not in _TIERS[row["house"]]:
        tiers = ", ".join(_TIERS[row["house"]])
        raise ValueError(f"the {row['house']} house has no tier {row['tier']}; use one of {tiers}")
    if row["tier"] not in _LIST_TIERS and row["seats"] is None:
        raise ValueError("seats is empty; give the number of seats that this poll filled")
    if row["tier"] == "smd" and row["seats"] != 1:
        raise ValueError(f"an smd district has 1 seat, not {row['seats']}; use the tier sntv")
    if row["valid_votes"] is not None and (row["votes"] or 0) > row["valid_votes"]:
        raise ValueError("votes is above valid_votes, the total of the whole district")


CUSTOM_RESULTS = Layout(
    "your own election results",
    OWN_CANDIDATES,
    (
        Column("house", parse=cell_parsers.parse_house),
        Column("election_date", parse=parse_date),
        Column("tier", parse=cell_parsers.make_enum_parser(*_ALL_TIERS)),
        Column("district", parse=_parse_district),
        Column("seats", parse=cell_parsers.make_range_parser(1, 200), nullable=True),
        Column("name", parse=cell_parsers.parse_name),
        Column("votes", parse=cell_parsers.parse_number, nullable=True),
        Column("is_elected", "elected", cell_parsers.parse_boolean),
        Column("reading", optional=True),
        Column("party", optional=True),
        Column("valid_votes", parse=cell_parsers.parse_number, optional=True),
        Column("is_by_election", "by_election", cell_parsers.parse_boolean, optional=True),
    ),
    scope=("house", "election_date", "tier", "district"),
    unique=("house", "election_date", "tier", "district", "name", "party", "votes"),
    check_row=_check_candidate,
    checks_misspellings=True,
)
