"""Exponential decay of a speech's weight with its age."""

import pandas as pd

DAYS_PER_YEAR = 365.25


def compute_recency_weights(rows: pd.DataFrame, half_life_years: float) -> pd.Series:
    """The weight halves every `half_life_years` before the legislator's latest `speech_date`.

    With ages measured from today, every former legislator would shrink toward the mean.
    """
    latest = rows.groupby("legislator_id")["speech_date"].transform("max")
    half_lives = (latest - rows["speech_date"]).dt.days / DAYS_PER_YEAR / half_life_years
    return 0.5 ** half_lives.clip(upper=100)
