"""One regression: its sample and coefficients, or the reason that it is not estimable."""

from dataclasses import asdict

import pandas as pd

from python_assets.analyses.regressions.designs import PAPER, SIDES, STRENGTH, Design, Specification
from python_assets.analyses.regressions.fixed_effects import (
    CLUSTER,
    OUTCOME,
    WEIGHT,
    Coefficient,
    fit_fixed_effects,
)
from python_assets.analyses.terms import Row
from python_assets.settings.regressions import RegressionSettings

# Below this many clusters, clustered standard errors tend to be too small.
FEW_LEGISLATORS = 30


def estimate_regression(
    sample: pd.DataFrame,
    design: Design,
    side: str,
    settings: RegressionSettings,
    specification: Specification = PAPER,
) -> list[Row]:
    """Return one result row for each of `design.terms`."""
    periods = specification.period_effects
    mask = sample["house"].eq(design.house) & sample["is_government"].eq(SIDES[side])
    rows = sample[mask if specification.keeps_debates else mask & ~sample["is_debate"]]
    tier_rows = rows[rows["tier"].eq(design.tier)] if design.tier else rows
    complete_rows = tier_rows.dropna(subset=[CLUSTER, *design.terms, *periods])
    panel = complete_rows.dropna(subset=[OUTCOME]).astype(dict.fromkeys(design.terms, float))

    if cause := _explain_missing(design, side, settings, rows[WEIGHT].sum(), complete_rows, panel):
        coefficients = [Coefficient(t, reason=f"not estimable: {cause}") for t in design.terms]
    else:
        coefficients = fit_fixed_effects(panel, design.terms, periods)
    n_speeches, n_complete = panel[WEIGHT].sum(), panel[WEIGHT][panel["is_complete"]].sum()
    return [
        asdict(coefficient)
        | {
            "analysis": design.number,
            "sample": design.sample,
            "side": side,
            "fixed_effects": ", ".join(["legislator", *periods]),
            "n_speeches": n_speeches,
            "n_legislators": panel[CLUSTER].nunique(),
            "has_few_legislators": coefficient.n_legislators_varying < FEW_LEGISLATORS,
            "share_complete": n_complete / n_speeches if n_speeches else None,
        }
        for coefficient in coefficients
    ]


def _explain_missing(
    design: Design,
    side: str,
    settings: RegressionSettings,
    speech_count: int,
    complete_rows: pd.DataFrame,
    panel: pd.DataFrame,
) -> str | None:
    """Return why the whole analysis is not estimable and how to fix it, or None."""
    speeches = (
        f"{side} speeches in the {design.house} house's {' or '.join(settings.meeting_kinds)} "
        f"meetings of {settings.first_year}-{settings.last_year}"
    )
    if not speech_count:
        return (
            f"there are no {speeches}. Fetch those minutes, or widen [regressions] in "
            f"kokkai.toml. Its covariates come from {design.data_source}."
        )
    fix = f"It needs {design.data_source}, and minutes from two or more of a member's terms."
    if complete_rows.empty:
        tier = f" by a member of tier {design.tier}" if design.tier else ""
        return f"of {speech_count:,} {speeches}, none is{tier} with every covariate known. {fix}"
    # With one election per member (as in an extract of first wins), strength cannot be estimated.
    if design.tier and complete_rows.groupby(CLUSTER)[STRENGTH].nunique().max() < 2:
        return f"no member with {speeches} has votes from two {design.tier} elections. {fix}"
    if panel.empty:
        return (
            f"none of its {complete_rows[WEIGHT].sum():,} speeches has a sentiment score. "
            "The row for the sentiment model in analysis_status says why."
        )
    return None
