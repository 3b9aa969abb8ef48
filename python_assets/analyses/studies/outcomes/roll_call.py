"""The outcome is a vote in a roll call that is printed in the minutes."""

from collections import Counter

from python_assets.analyses.studies.outcomes.member_outcome import (
    MemberOutcome,
    OutcomeSource,
    find_misspelling,
)
from python_assets.analyses.terms import Row
from python_assets.settings.studies import RollCall

SOURCE = "roll_call"
# Each vote, with the IDs of the sitting members who have its name.
VOTES = """
    select
        votes.*,
        array(
            select distinct legislator_id
            from input_study_names as names inner join legislator_terms using (legislator_id)
            where names.name = votes.name and house = 'lower'
                and day between start_date and coalesce(end_date, day)
        ) as legislator_ids
    from roll_call_votes as votes
    where day = ?
    order by meeting_id, number, name, vote
"""


def resolve_votes(roll_call: RollCall, day_votes: list[Row], members: list[Row]) -> OutcomeSource:
    day, motion = roll_call.day, "".join(roll_call.motion.split())
    votes = [vote for vote in day_votes if motion in vote["motion"]]
    command = f"`kokkai fetch --from {day} --until {day}`"
    missing = None
    if not day_votes:
        missing = f"the minutes of the plenary of {day} with its roll call ({command})"
    elif len({(vote["meeting_id"], vote["number"]) for vote in votes}) != 1:
        motions = ", ".join(dict.fromkeys(vote["motion"] for vote in day_votes))
        missing = f"a `roll_call.motion` that fits just one vote of {day} ({motions})"
    if missing:
        return OutcomeSource(missing=missing)

    parsed = Counter(vote["vote"] for vote in votes)
    announced = {side: votes[0][f"announced_{side}"] for side in ("for", "against")}
    if any(parsed[side] != count for side, count in announced.items()):
        counts = " and ".join("no count" if n is None else str(n) for n in announced.values())
        missing = (
            f"the whole roll call of {day} ({parsed['for']} names for and {parsed['against']} "
            f"against were read, and the Speaker's tally gives {counts}; try {command})"
        )
    # With too few names, the parsed votes are still valid. With too many, some are not votes.
    if any(count is None or parsed[side] > count for side, count in announced.items()):
        return OutcomeSource(missing=missing)
    choice, is_complete = roll_call.vote, not missing
    outcomes = {m["legislator_id"]: _resolve_vote(m, votes, choice, is_complete) for m in members}
    return OutcomeSource(outcomes, missing)


def _resolve_vote(member: Row, votes: list[Row], choice: str, is_complete: bool) -> MemberOutcome:
    rows = [vote for vote in votes if member["legislator_id"] in vote["legislator_ids"]]
    meeting = f"meeting {votes[0]['meeting_id']}"
    if not rows:
        source = SOURCE if is_complete else None
        absence = MemberOutcome(f"not in the roll call of {meeting}", source)
        return find_misspelling(member, votes) or absence
    # Namesakes need not be distinguished if all of them cast the same vote.
    if len(rows) != len(rows[0]["legislator_ids"]) or len({row["vote"] for row in rows}) > 1:
        return MemberOutcome("cannot be told from a namesake in the roll call")
    return MemberOutcome(f"voted {rows[0]['vote']} in {meeting}", SOURCE, rows[0]["vote"] == choice)
