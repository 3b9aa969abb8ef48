"""Estimates positions from the speeches up to a date, on the current axes."""

from datetime import date
from pathlib import Path

import pandas as pd

from python_assets.positions.datasets import POSITION_MEETINGS, POSITIONS
from python_assets.positions.estimation.affiliations import PARTY_SPELLS, read_affiliations
from python_assets.positions.estimation.position_tables import estimate_positions
from python_assets.steps.context import Declaration, StepContext
from python_assets.steps.inputs import DatasetInput
from python_assets.storage.home import Home

ESTIMATOR_SETTING_KEYS = tuple(
    f"positions.{name}"
    for name in ("text", "combined", "min_sentences", "min_meetings", "bootstrap_draws", "seed")
)
AS_OF_DECLARATION = Declaration(
    inputs=(DatasetInput(POSITION_MEETINGS), PARTY_SPELLS),
    setting_keys=(*ESTIMATOR_SETTING_KEYS, "topics.*.party_positions"),
)
COLUMNS = [name for name in POSITIONS.schema.names if name != "topic"]


def positions_as_of(
    home: Home | Path | str, topic: str, day: date, half_life_years: float | None = None
) -> pd.DataFrame:
    """Return a row for each method and each legislator who spoke on `topic` up to `day`.

    `half_life_years` applies recency weights to every method. By default only `text` and
    `combined` have them, from `positions.text.half_life_years`.
    """
    home = home if isinstance(home, Home) else Home.open(Path(home))
    return estimate_as_of(StepContext(AS_OF_DECLARATION, home), topic, day, half_life_years)


def estimate_as_of(
    context: StepContext, topic: str, day: date, half_life_years: float | None = None
) -> pd.DataFrame:
    meetings = context.read(POSITION_MEETINGS, topic=topic).to_pandas(date_as_object=False)
    affiliations, settings = read_affiliations(context, topic), context.settings.positions
    tables = estimate_positions(meetings, affiliations, settings, day, half_life_years)
    parts = [table[COLUMNS] for table in tables] or [pd.DataFrame(columns=COLUMNS)]
    return pd.concat(parts, ignore_index=True)
