"""Election results, rosters, bills and labels that the user imported, and the override files."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

_TEXT, _INT, _FLOAT = pa.string(), pa.int32(), pa.float64()
_DATE, _BOOL = pa.date32(), pa.bool_()


def _make_dataset(dataset_name: str, /, **fields: pa.DataType) -> Dataset:
    """Add `source_file` and `source_row`, so that a data test can cite a row's origin."""
    return Dataset(dataset_name, pa.schema(fields | {"source_file": _TEXT, "source_row": _INT}))


def _make_person_dataset(dataset_name: str, /, **fields: pa.DataType) -> Dataset:
    """Add `received_at`, which decides which of two namesakes keeps a `legislator_id`."""
    return _make_dataset(dataset_name, **fields, received_at=pa.timestamp("us"))


def _make_fields(data_type: pa.DataType, names: str) -> dict[str, pa.DataType]:
    return dict.fromkeys(names.split(), data_type)


OWN_CANDIDATES = _make_person_dataset(
    "own_candidates",
    **_make_fields(_TEXT, "house tier district name reading party"),
    **_make_fields(_FLOAT, "votes valid_votes"),
    **_make_fields(_BOOL, "is_elected is_by_election"),
    election_date=_DATE,
    seats=_INT,
)
REED_SMITH_CANDIDATES = _make_person_dataset(
    "reed_smith_candidates",
    **_make_fields(_TEXT, "source name reading party prefecture"),
    **_make_fields(
        _INT, "person_id election_number election_year result by_election seats list_seats"
    ),
    **_make_fields(_INT, "district_number block_code total_wins earlier_wins"),
    **_make_fields(_FLOAT, "poll votes valid_votes"),
)
ASANO_CANDIDATES = _make_person_dataset(
    "asano_candidates",
    **_make_fields(_TEXT, "prefecture name party"),
    **_make_fields(_INT, "election_year district_number result"),
    **_make_fields(_FLOAT, "votes vote_share"),
)
YANAI_CANDIDATES = _make_person_dataset(
    "yanai_candidates",
    **_make_fields(_TEXT, "source house tier district name reading party status"),
    **_make_fields(_INT, "election_year seats previous age"),
    **_make_fields(_FLOAT, "votes valid_votes vote_share"),
    **_make_fields(_BOOL, "is_elected won_on_list has_priority"),
)
YANAI_LISTS = _make_dataset(
    "yanai_lists",
    **_make_fields(_TEXT, "house district party"),
    **_make_fields(_INT, "election_year seats_won"),
    votes=_FLOAT,
)

LOWER_HOUSE_TERMS = _make_person_dataset(
    "lower_house_terms",
    **_make_fields(_TEXT, "person_id name reading party election_area"),
    election_number=_INT,
)
SITTING_MEMBERS = _make_person_dataset(
    "sitting_members",
    **_make_fields(_TEXT, "house name legal_name reading group_abbreviation profile_url"),
    as_of_date=_DATE,
)
UPPER_HOUSE_MEMBERS = _make_person_dataset(
    "upper_house_members",
    **_make_fields(_TEXT, "name legal_name reading group_abbreviation district profile_url"),
    **_make_fields(_DATE, "term_end_date as_of_date"),
    win_years=pa.list_(_INT),
    win_count=_INT,
)
UPPER_HOUSE_GROUPS = _make_dataset(
    "upper_house_groups",
    **_make_fields(_TEXT, "group_name group_abbreviation"),
    seats=_INT,
    as_of_date=_DATE,
)

BILLS = _make_dataset(
    "bills",
    **_make_fields(_INT, "session submitted_session bill_number"),
    **_make_fields(_TEXT, "bill_kind title status submitter progress_url lower_attitude"),
    **_make_fields(_TEXT, "lower_committee lower_committee_result lower_result"),
    **_make_fields(_TEXT, "upper_committee upper_committee_result upper_result"),
    **_make_fields(
        _DATE, "lower_received_date lower_referral_date lower_committee_date lower_vote_date"
    ),
    **_make_fields(_DATE, "upper_referral_date upper_committee_date upper_vote_date"),
    **_make_fields(pa.list_(_TEXT), "groups_for groups_against"),
)
SENTENCE_LABELS = _make_dataset("sentence_labels", **_make_fields(_TEXT, "text label source_group"))
OWN_BENCHMARKS = _make_dataset(
    "own_benchmarks",
    **_make_fields(_TEXT, "benchmark topic name house"),
    value=_FLOAT,
    as_of_date=_DATE,
)

SPEAKER_OVERRIDES = _make_dataset(
    "speaker_overrides",
    **_make_fields(_TEXT, "speaker_name house legislator_id note"),
    **_make_fields(_DATE, "from_date until_date"),
)
SESSION_OVERRIDES = _make_dataset(
    "session_overrides",
    session=_INT,
    **_make_fields(_TEXT, "kind note"),
    **_make_fields(_DATE, "start_date end_date"),
)
ELECTION_OVERRIDES = _make_dataset(
    "election_overrides",
    number=_INT,
    **_make_fields(_TEXT, "house note"),
    **_make_fields(_DATE, "election_date term_start_date dissolution_date"),
)
GROUP_OVERRIDES = _make_dataset(
    "group_overrides",
    **_make_fields(_TEXT, "group_name house party note"),
    **_make_fields(_DATE, "start_date end_date"),
)
MEMBER_PARTY_OVERRIDES = _make_dataset(
    "member_party_overrides",
    **_make_fields(_TEXT, "name legislator_id party note"),
    **_make_fields(_DATE, "start_date end_date"),
)
GOVERNMENT_PARTY_OVERRIDES = _make_dataset(
    "government_party_overrides",
    **_make_fields(_TEXT, "party party_en status note"),
    **_make_fields(_DATE, "start_date end_date"),
)
OUTCOME_OVERRIDES = _make_dataset(
    "outcome_overrides",
    has_acted=_BOOL,
    **_make_fields(_TEXT, "study outcome name legislator_id note"),
)

IMPORTED = (
    OWN_CANDIDATES,
    REED_SMITH_CANDIDATES,
    ASANO_CANDIDATES,
    YANAI_CANDIDATES,
    YANAI_LISTS,
    LOWER_HOUSE_TERMS,
    SITTING_MEMBERS,
    UPPER_HOUSE_MEMBERS,
    UPPER_HOUSE_GROUPS,
    BILLS,
    SENTENCE_LABELS,
    OWN_BENCHMARKS,
)
OVERRIDES = (
    SPEAKER_OVERRIDES,
    SESSION_OVERRIDES,
    ELECTION_OVERRIDES,
    GROUP_OVERRIDES,
    MEMBER_PARTY_OVERRIDES,
    GOVERNMENT_PARTY_OVERRIDES,
    OUTCOME_OVERRIDES,
)
