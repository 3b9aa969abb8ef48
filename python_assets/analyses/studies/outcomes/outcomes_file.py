"""The user's outcomes in overrides/outcomes.csv, which override every other source."""

from collections import defaultdict

from python_assets.analyses.studies.outcomes.member_outcome import MemberOutcome
from python_assets.analyses.terms import Row
from python_assets.core.logging import log

SOURCE = "outcomes_file"
FILE = "overrides/outcomes.csv"
# Each row, with the IDs of the legislators that it matches.
ROWS = """
    select
        listed.*,
        if(
            listed.legislator_id is null,
            array(select legislator_id from input_study_names where name = listed.name),
            array(select legislator_id from legislators where legislator_id = listed.legislator_id)
        ) as legislator_ids
    from outcome_overrides as listed
    order by source_row
"""


def apply_overrides(
    outcomes: dict[str, MemberOutcome], rows: list[Row]
) -> dict[str, MemberOutcome]:
    """`outcomes` has every member of the study. Rows for other legislators are ignored."""
    member_rows: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if not row["legislator_ids"] and outcomes:
            name = row["legislator_id"] or row["name"]
            log.warning("%s, row %d: no legislator matches %s.", FILE, row["source_row"], name)
        member_ids = [key for key in row["legislator_ids"] if key in outcomes]
        for legislator_id in member_ids:
            member_rows[legislator_id].append(row | {"is_ambiguous": len(member_ids) > 1})
    return outcomes | {key: _resolve_rows(member_rows[key], outcomes[key]) for key in member_rows}


def _resolve_rows(rows: list[Row], original: MemberOutcome) -> MemberOutcome:
    location = f"{FILE}, row {' and '.join(str(row['source_row']) for row in rows)}"
    values = {row["has_acted"] for row in rows} - {None}
    if any(row["is_ambiguous"] for row in rows):
        return MemberOutcome(f"{location} fits a namesake too; fill in legislator_id")
    if len(values) > 1:
        return MemberOutcome(f"{location} disagree")
    if not values:
        # An empty cell resolves the member, but does not override another source's outcome.
        return original if original.source else MemberOutcome(location, SOURCE)
    has_acted = values.pop()
    if original.has_acted not in (None, has_acted):
        location += f", overruling: {original.evidence}"
    return MemberOutcome(location, SOURCE, has_acted)
