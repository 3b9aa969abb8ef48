"""Every method's positions from a topic's meetings: as of a date, or by period."""

from collections.abc import Iterator
from datetime import date

import numpy as np
import pandas as pd

from python_assets.positions.estimation.affiliations import Affiliations, join_affiliations
from python_assets.positions.estimation.estimator import TEXT, Estimator
from python_assets.positions.estimation.party_shrinkage import COMBINED, shrink_to_party
from python_assets.settings.positions import PositionsSettings


def estimate_positions(
    meetings: pd.DataFrame,
    affiliations: Affiliations,
    settings: PositionsSettings,
    day: date = date.max,
    half_life_years: float | None = None,
) -> Iterator[pd.DataFrame]:
    """Yield a table for each method, from the meetings up to `day`. The axes are not refitted."""
    for method, rows in meetings.groupby("method"):
        past = rows[rows["speech_date"] <= np.datetime64(day, "s")]
        if not past.empty:
            estimates = Estimator(str(method), rows, settings, half_life_years).estimate(past)
            yield from map(_add_ranks, _iter_tables(method, estimates, affiliations(day), settings))


def estimate_positions_by_period(
    meetings: pd.DataFrame, affiliations: Affiliations, settings: PositionsSettings
) -> Iterator[pd.DataFrame]:
    length = settings.period_years
    for method, rows in meetings.groupby("method"):
        # Each (period, legislator) pair is estimated as a separate legislator.
        years = rows["speech_date"].dt.year // length * length
        period_rows = rows.assign(legislator_id=years.astype(str) + " " + rows["legislator_id"])
        estimates = Estimator(str(method), rows, settings).estimate(period_rows)
        keys = estimates.index.str.split(" ", n=1, expand=True)
        estimates.index = keys.rename(["year", "legislator_id"])
        for year in estimates.index.unique("year"):
            start, end = date(int(year), 1, 1), date(int(year) + length - 1, 12, 31)
            for table in _iter_tables(method, estimates.loc[year], affiliations(end), settings):
                yield table.reset_index().assign(period_start=start, period_end=end)


def _iter_tables(
    method: object, estimates: pd.DataFrame, affiliations: pd.DataFrame, settings: PositionsSettings
) -> Iterator[pd.DataFrame]:
    estimates = join_affiliations(estimates, affiliations)
    yield estimates.assign(method=method, party_weight=np.nan)
    if method == TEXT:
        yield shrink_to_party(estimates, settings.combined).assign(method=COMBINED)


def _add_ranks(estimates: pd.DataFrame) -> pd.DataFrame:
    ranked = estimates["position"][~estimates["too_little_evidence"]]
    # Tercile 1 is the most against, and 3 the most in favour. Ties share a tercile.
    terciles = 3 * (ranked.rank(method="min") - 1) // len(ranked) + 1
    return estimates.assign(
        rank=ranked.rank(method="min", ascending=False).astype("Int32"),
        tercile=terciles.astype("Int32"),
    ).reset_index()
