"""Parses the roll calls of the studies' days, so that dbt can match the voters' names."""

from collections.abc import Iterator

from python_assets.analyses.studies.datasets import ROLL_CALL_VOTES
from python_assets.analyses.terms import Row
from python_assets.japanese.roll_calls import parse_roll_calls
from python_assets.settings import Settings
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import DbtModel

PLENARY_SPEECHES = DbtModel(
    "input_attributed_speeches",
    "meeting_id, speech_date, speech_order, text_hash, batch",
    """house = 'lower' and meeting_kind = 'plenary' and text_hash is not null
    and list_contains(getvariable('days')::date[], speech_date)""",
)
_MEETINGS = """
    select speech_date, meeting_id, list(text_hash order by speech_order)
    from input_attributed_speeches
    group by all order by all
"""


def get_roll_call_variables(settings: Settings) -> dict[str, object]:
    outcomes = (o for study in settings.studies.values() for o in study.enabled_outcomes.values())
    return {"days": sorted({outcome.roll_call.day for outcome in outcomes if outcome.roll_call})}


def compute_roll_call_votes(context: StepContext) -> Outputs:
    with context.connect() as connection:
        meetings = connection.execute(_MEETINGS).fetchall()
    texts = context.read_speech_texts("select text_hash, batch from input_attributed_speeches")
    rows = [
        {"day": day, "meeting_id": meeting_id} | vote
        for day, meeting_id, text_hashes in meetings
        for vote in parse_votes("\n○".join(texts[text_hash] for text_hash in text_hashes))
    ]
    return {ROLL_CALL_VOTES: rows}


def parse_votes(minutes: str) -> Iterator[Row]:
    for number, roll_call in enumerate(parse_roll_calls(minutes), start=1):
        fields = {
            "number": number,
            "motion": roll_call.motion,
            "announced_for": roll_call.announced.get("for"),
            "announced_against": roll_call.announced.get("against"),
        }
        for vote, names in roll_call.names.items():
            yield from (fields | {"name": name, "vote": vote} for name in names)
