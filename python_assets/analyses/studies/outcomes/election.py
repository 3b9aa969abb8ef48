"""The outcome is standing for another party, or as an independent, at a general election."""

from python_assets.analyses.studies.outcomes.member_outcome import (
    MemberOutcome,
    OutcomeSource,
    find_misspelling,
)
from python_assets.analyses.terms import Row

SOURCE = "election"
CANDIDATES = """
    select
        candidacies.*,
        array(
            select legislator_id from input_study_names as names where names.name = candidacies.name
        ) as legislator_ids
    from input_candidacies as candidacies
    where house = ? and election_date = ?
    order by district, name, party_label
"""


def resolve_defections(
    party: str, candidates: list[Row], members: list[Row], required: str
) -> OutcomeSource:
    """`required` describes the election results, and is reported if they are missing."""
    districts = {candidate["district"] for candidate in candidates if candidate["has_lost"]}
    outcomes = {m["legislator_id"]: _resolve(m, party, candidates, districts) for m in members}
    return OutcomeSource(outcomes, None if districts else required)


def _resolve(member: Row, party: str, candidates: list[Row], districts: set[str]) -> MemberOutcome:
    """`districts` are those whose losing candidates are listed."""
    namesakes = [row for row in candidates if member["legislator_id"] in row["legislator_ids"]]
    rivals = [row for row in candidates if row["district"] == member["district"]]
    # A name match in the member's district takes precedence over namesakes elsewhere.
    matches = [row for row in namesakes if row["district"] == member["district"]] or namesakes
    if not matches:
        # Results that list only winners cannot distinguish defeat from retirement.
        if member["district"] is None or member["district"] not in districts:
            evidence = "not among the candidates, and their district's losers are not listed"
            return MemberOutcome(evidence)
        return find_misspelling(member, rivals) or MemberOutcome("did not stand", SOURCE)
    candidacies = "; ".join(f"{row['party_label']} in {row['district']}" for row in matches)
    has_left = {row["party"] != party for row in matches if row["party"]}
    if len(has_left) != 1:
        return MemberOutcome(f"no one known party fits {candidacies}")
    return MemberOutcome(f"stood for {candidacies}", SOURCE, has_left.pop())
