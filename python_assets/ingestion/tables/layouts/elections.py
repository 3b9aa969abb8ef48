"""Lower-house results by Reed and Smith, and by Asano."""

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_parsers import parse_year
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas import reference


def _infer_source(rows: list[Row], _file_name: str) -> None:
    """A file without losers is an extract, which must never replace the full results."""
    source = "reed_smith" if any(row["result"] == 0 for row in rows) else "reed_smith_extract"
    for row in rows:
        row["source"] = source


_REED_SMITH_COLUMNS = (
    Column("person_id", "pid", cell_parsers.parse_integer, nullable=True),
    Column("name", "name_jp", cell_parsers.parse_name),
    Column("reading", "name_kana", optional=True),
    Column("election_number", "legis", cell_parsers.make_range_parser(1, 999)),
    Column("election_year", "year", parse_year),
    Column("result", "result", cell_parsers.parse_integer),
    # Not kucode: the 2021 file writes Hokkaido 10 as 1010, which is a code in Gunma.
    Column("prefecture", "ken", nullable=True),
    Column("district_number", "kunr", cell_parsers.parse_integer, nullable=True),
    Column("block_code", "prcode", cell_parsers.parse_integer, optional=True),
    Column("votes", "ku_vote", cell_parsers.parse_number, nullable=True),
    Column("list_seats", "pr_partyseats", cell_parsers.parse_integer, optional=True),
)
_REED_SMITH_SCOPE = ("source", "election_number", "election_year", "prefecture", "district_number")

REED_SMITH = Layout(
    "Reed and Smith's lower-house candidates",
    reference.REED_SMITH_CANDIDATES,
    (
        *_REED_SMITH_COLUMNS,
        Column("valid_votes", "ku_totvote", cell_parsers.parse_number, nullable=True),
        Column("seats", "ku_m", cell_parsers.parse_integer, nullable=True),
        Column("party", "party_jp", optional=True),
        Column("poll", "yr", cell_parsers.parse_number, optional=True),
        Column("by_election", "byelection", cell_parsers.parse_integer, optional=True),
        Column("total_wins", "totcwins", cell_parsers.parse_integer, optional=True),
    ),
    scope=_REED_SMITH_SCOPE,
    infer_fields=_infer_source,
)

REED_SMITH_2021 = Layout(
    "Reed and Smith's candidates of 2021",
    reference.REED_SMITH_CANDIDATES,
    (
        *_REED_SMITH_COLUMNS,
        Column("valid_votes", "ku_valid", cell_parsers.parse_number, nullable=True),
        Column("party", nullable=True),
        Column("earlier_wins", "elected", cell_parsers.parse_integer, nullable=True),
    ),
    scope=_REED_SMITH_SCOPE,
    constants={"source": "reed_smith_2021"},
)

ASANO = Layout(
    "Asano's single-member district candidates",
    reference.ASANO_CANDIDATES,
    (
        Column("election_year", "year", parse_year),
        Column("prefecture", "pref"),
        Column("district_number", "kun", cell_parsers.make_range_parser(1, 99)),
        Column("name", "j_name", cell_parsers.parse_name),
        Column("party", "seito", nullable=True),
        Column("result", "wl", cell_parsers.make_range_parser(0, 2)),
        Column("votes", "vote", cell_parsers.parse_number, nullable=True),
        Column("vote_share", "voteshare", cell_parsers.parse_percent, optional=True),
    ),
    scope=("election_year", "prefecture", "district_number"),
    unique=("election_year", "prefecture", "district_number", "name", "votes"),
)
