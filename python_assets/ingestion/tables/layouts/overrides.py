"""The files in `<home>/overrides/`, by file name. The user edits them, and each run reads them."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_parsers import parse_date
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas import reference


def _make_order_check(*fields: str) -> Callable[[Row], None]:
    def check(row: Row) -> None:
        non_null_fields = [field for field in fields if row[field] is not None]
        for earlier, later in pairwise(non_null_fields):
            if row[later] < row[earlier]:
                raise ValueError(f"{later} {row[later]} is before {earlier} {row[earlier]}")

    return check


_create_layout = partial(Layout, checks_misspellings=True, allows_short_rows=True)
_SESSION_KINDS = ("ordinary", "extraordinary", "special")
_NOTE = Column("note", optional=True)
_DATE_RANGE = (
    Column("start_date", parse=parse_date),
    Column("end_date", parse=parse_date, nullable=True),
)
_parse_acted = cell_parsers.make_choice_parser(
    dict.fromkeys(["1", "yes", "true"], True)
    | dict.fromkeys(["0", "no", "false"], False)
    | dict.fromkeys(["absent", "abstained", "欠席", "棄権"])
)

OVERRIDES = {
    "speakers.csv": _create_layout(
        "speaker overrides",
        reference.SPEAKER_OVERRIDES,
        (
            Column("speaker_name", parse=cell_parsers.parse_name),
            Column("house", parse=cell_parsers.parse_house, nullable=True),
            Column("from_date", parse=parse_date, nullable=True),
            Column("until_date", parse=parse_date, nullable=True),
            Column("legislator_id", nullable=True),
            _NOTE,
        ),
        unique=("speaker_name", "house", "from_date"),
        check_row=_make_order_check("from_date", "until_date"),
    ),
    "sessions.csv": _create_layout(
        "session overrides",
        reference.SESSION_OVERRIDES,
        (
            Column("session", parse=cell_parsers.make_range_parser(1, 999)),
            Column("kind", parse=cell_parsers.make_enum_parser(*_SESSION_KINDS)),
            *_DATE_RANGE,
            _NOTE,
        ),
        unique=("session",),
        check_row=_make_order_check("start_date", "end_date"),
    ),
    "elections.csv": _create_layout(
        "election overrides",
        reference.ELECTION_OVERRIDES,
        (
            Column("house", parse=cell_parsers.parse_house),
            Column("number", parse=cell_parsers.make_range_parser(1, 999)),
            Column("election_date", parse=parse_date),
            Column("term_start_date", parse=parse_date, nullable=True),
            Column("dissolution_date", parse=parse_date, nullable=True),
            _NOTE,
        ),
        unique=("house", "number"),
        check_row=_make_order_check("dissolution_date", "election_date", "term_start_date"),
    ),
    "groups.csv": _create_layout(
        "group overrides",
        reference.GROUP_OVERRIDES,
        (
            Column("group_name"),
            Column("house", parse=cell_parsers.parse_house, nullable=True),
            Column("start_date", parse=parse_date, nullable=True),
            Column("end_date", parse=parse_date, nullable=True),
            Column("party"),
            _NOTE,
        ),
        unique=("group_name", "house", "start_date", "party"),
        check_row=_make_order_check("start_date", "end_date"),
    ),
    "member_parties.csv": _create_layout(
        "member party overrides",
        reference.MEMBER_PARTY_OVERRIDES,
        (
            Column("name", parse=cell_parsers.parse_name),
            Column("start_date", parse=parse_date, nullable=True),
            Column("end_date", parse=parse_date, nullable=True),
            Column("party"),
            Column("legislator_id", optional=True),
            _NOTE,
        ),
        unique=("name", "legislator_id", "start_date"),
        check_row=_make_order_check("start_date", "end_date"),
    ),
    "government_parties.csv": _create_layout(
        "government party overrides",
        reference.GOVERNMENT_PARTY_OVERRIDES,
        (
            Column("party"),
            Column("party_en", optional=True),
            *_DATE_RANGE,
            Column("status", parse=cell_parsers.make_enum_parser("cabinet", "outside_support")),
            _NOTE,
        ),
        unique=("party", "start_date"),
        check_row=_make_order_check("start_date", "end_date"),
    ),
    "outcomes.csv": _create_layout(
        "the acts that studies predict",
        reference.OUTCOME_OVERRIDES,
        (
            Column("study", parse=cell_parsers.normalize_cell),
            Column("outcome", parse=cell_parsers.normalize_cell),
            Column("name", parse=cell_parsers.parse_name),
            Column("has_acted", "acted|has_acted", _parse_acted, nullable=True),
            Column("legislator_id", optional=True),
            _NOTE,
        ),
        unique=("study", "outcome", "name", "legislator_id"),
    ),
}
