"""Each legislator's party and role: in each meeting, and as of a date."""

from collections.abc import Callable
from datetime import date

import numpy as np
import pandas as pd

from python_assets.steps.context import StepContext
from python_assets.steps.inputs import DbtModel

# By `legislator_id`: the party at the latest speech up to a date, and its expert position.
type Affiliations = Callable[[date], pd.DataFrame]

APPEARANCES_QUERY = """
    select
        legislator_id, meeting_id,
        avg(in_office::integer) > 0.5 as in_office,
        bool_or(is_government) as is_government,
        bool_or(is_complete) as is_complete
    from input_topic_speeches group by all
"""
PARTY_SPELLS = DbtModel("input_party_spells")
SPELLS_QUERY = "from input_party_spells order by speech_date, appearance_id"
LOWER_HOUSE_QUERY = """
    select legislator_id from legislator_terms
    group by all having arg_max(house, (election_date, house)) = 'lower'
"""


def read_affiliations(context: StepContext, topic: str) -> Affiliations:
    spells = context.query(SPELLS_QUERY).drop(columns="appearance_id")
    expert_positions = context.settings.topics[topic].party_positions
    spells["expert_position"] = spells["party_id"].map(expert_positions).astype(float)
    start_dates = spells.pop("speech_date")

    def get_affiliations(day: date) -> pd.DataFrame:
        started = spells[start_dates <= np.datetime64(day, "s")]
        return started.drop_duplicates("legislator_id", keep="last").set_index("legislator_id")

    return get_affiliations


def describe_unknown_parties(context: StepContext) -> str | None:
    """Return a message if a key of the topic's `party_positions` is not a `party_id`."""
    topic = context.partition
    known = set(context.query("select party_id from parties")["party_id"])
    if unknown := sorted(context.settings.topics[topic].party_positions.keys() - known):
        return (
            f"`party_positions` in [topics.{topic}] names {', '.join(unknown)}, which teach "
            'nothing. Use the IDs that `kokkai sql "select party_id, party from parties"` lists.'
        )
    return None


def join_affiliations(estimates: pd.DataFrame, affiliations: pd.DataFrame) -> pd.DataFrame:
    joined = estimates.join(affiliations)
    return joined.assign(is_unaligned=joined["is_unaligned"].fillna(True).astype(bool))
