"""Yuki Yanai's results. Single-election files have no year column, so known rows date them."""

from python_assets.ingestion.tables.cell_parsers import (
    make_range_parser,
    parse_boolean,
    parse_integer,
    parse_name,
    parse_number,
    parse_percent,
)
from python_assets.ingestion.tables.date_inference import make_year_inference
from python_assets.ingestion.tables.date_parsers import parse_year
from python_assets.ingestion.tables.layout import Column, Layout
from python_assets.storage.schemas.reference import YANAI_CANDIDATES, YANAI_LISTS

_YEAR = Column("election_year", "year", parse_year, optional=True)
_PERSON = (
    Column("name", parse=parse_name),
    Column("reading", "yomi", nullable=True),
    Column("party", nullable=True),
)
_PREVIOUS = (
    Column("previous", parse=parse_integer, optional=True),
    Column("status", optional=True),
)
_VOTES = Column("votes", parse=parse_number, nullable=True)
_SHARE = Column("vote_share", "vshare", parse_percent, optional=True)
_WIN = Column("is_elected", "win", parse_boolean)
_SEATS = Column("seats", "magnitude", make_range_parser(1, 100))
_DISTRICT = ("source", "house", "tier", "election_year", "district")
_LIST = ("house", "election_year", "district")

_BY_CANDIDATE_VOTES = make_year_inference(
    ("name", "votes"),
    {
        ("河野太郎", 210515): 2021, ("橘慶一郎", 161818): 2021,
        ("朝日健太郎", 922793): 2022, ("藤川政人", 878403): 2022,
        ("赤松健", 528053): 2022, ("竹内真二", 437228): 2022,
        ("野田佳彦", 145821): 2024, ("細野豪志", 141021): 2024,
        ("泉房穂", 822407): 2025, ("鈴木大地", 772272): 2025,
        ("北村晴男", 975122): 2025, ("犬童周作", 482058): 2025,
        ("高市早苗", 193708): 2026, ("細野豪志", 168511): 2026,
    },
)  # fmt: skip
# Each (name, age) pair is possible at only one lower-house election.
_BY_CANDIDATE_AGE = make_year_inference(
    ("name", "age"),
    {("菅直人", 75): 2021, ("船田元", 67): 2021, ("小沢一郎", 82): 2024, ("船田元", 70): 2024,
     ("船田元", 72): 2026},
)  # fmt: skip
_BY_PARTY_VOTES = make_year_inference(
    ("party", "votes"),
    {
        ("日本維新の会", 3180219): 2021, ("自由民主党", 2590787): 2021,
        ("自民党", 18256244): 2022, ("日本維新の会", 7845995): 2022,
        ("日本維新の会", 2069796): 2024, ("自由民主党", 1837859): 2024,
        ("自民", 12808306): 2025, ("国民", 7620492): 2025,
        ("自民党", 2842876): 2026, ("自民党", 2637938): 2026,
    },
)  # fmt: skip

LAYOUTS = (
    Layout(
        "Yanai's lower-house district candidates",
        YANAI_CANDIDATES,
        (
            _YEAR, Column("district"), *_PERSON, *_PREVIOUS, _VOTES, _SHARE,
            Column("is_elected", "win_smd", parse_boolean),
            Column("won_on_list", "win_pr", parse_boolean, nullable=True),
        ),
        scope=_DISTRICT,
        unique=("election_year", "district", "name", "votes"),
        constants={"source": "yanai", "house": "lower", "tier": "smd", "seats": 1},
        infer_fields=_BY_CANDIDATE_VOTES,
    ),
    Layout(
        "Yanai's lower-house list candidates",
        YANAI_CANDIDATES,
        (
            _YEAR, Column("district", "block"), *_PERSON, *_PREVIOUS,
            Column("age", parse=parse_integer, optional=True),
            Column("is_elected", "win_pr", parse_boolean, nullable=True),
        ),
        scope=_DISTRICT,
        unique=("election_year", "district", "party", "name", "age"),
        constants={"source": "yanai", "house": "lower", "tier": "closed_list"},
        infer_fields=_BY_CANDIDATE_AGE,
    ),
    Layout(
        "Yanai's upper-house district candidates",
        YANAI_CANDIDATES,
        (
            _YEAR, Column("district", "prefecture"), *_PERSON, *_PREVIOUS, _VOTES, _SHARE,
            _WIN, _SEATS,
        ),
        scope=_DISTRICT,
        unique=("election_year", "district", "name", "votes"),
        constants={"source": "yanai", "house": "upper", "tier": "prefectural"},
        infer_fields=_BY_CANDIDATE_VOTES,
    ),
    Layout(
        "Yanai's upper-house list candidates",
        YANAI_CANDIDATES,
        (
            _YEAR, *_PERSON, *_PREVIOUS, _VOTES,
            Column("has_priority", "priority", parse_boolean, nullable=True), _WIN,
        ),
        scope=(*_DISTRICT, "party"),
        unique=("election_year", "party", "name", "votes"),
        constants={"source": "yanai", "house": "upper", "tier": "open_list", "district": "比例"},
        infer_fields=_BY_CANDIDATE_VOTES,
    ),
    Layout(
        "Yanai's upper-house district results since 1965",
        YANAI_CANDIDATES,
        (
            Column("election_year", "year", parse_year), Column("district", "pref_jpn1"),
            Column("name", parse=parse_name), Column("party", nullable=True), _VOTES,
            Column("valid_votes", "ttl_votes", parse_number, nullable=True), _WIN, _SEATS,
        ),
        scope=_DISTRICT,
        unique=("election_year", "district", "name", "votes"),
        constants={"source": "yanai_history", "house": "upper", "tier": "prefectural"},
    ),
    Layout(
        "Yanai's lower-house list parties",
        YANAI_LISTS,
        (
            _YEAR, Column("district", "block"), Column("party"), _VOTES,
            Column("seats_won", "pr_wins", parse_integer, nullable=True),
        ),
        scope=_LIST,
        unique=("election_year", "district", "party"),
        constants={"house": "lower"},
        infer_fields=_BY_PARTY_VOTES,
    ),
    Layout(
        "Yanai's upper-house list parties",
        YANAI_LISTS,
        (
            _YEAR, Column("party"), Column("votes", "votes_total", parse_number, nullable=True),
            Column("seats_won", parse=parse_integer, nullable=True),
        ),
        scope=(*_LIST, "party"),
        unique=("election_year", "party"),
        constants={"house": "upper", "district": "比例"},
        infer_fields=_BY_PARTY_VOTES,
    ),
)  # fmt: skip
