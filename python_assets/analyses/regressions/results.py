"""Estimates the twelve regressions and their sensitivity checks."""

from itertools import product

import duckdb
import pandas as pd

from python_assets.analyses.paper_findings import EXPECTED_SIGNS, REGRESSION_FINDINGS, Finding
from python_assets.analyses.regressions.datasets import (
    REGRESSION_COMPARISON,
    REGRESSION_RESULTS,
    REGRESSION_SENSITIVITY,
)
from python_assets.analyses.regressions.designs import CHECKS, DESIGNS, SIDES
from python_assets.analyses.regressions.estimates import estimate_regression
from python_assets.analyses.terms import Row
from python_assets.core.logging import log
from python_assets.settings.regressions import RegressionSettings
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import DbtModel
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

STATUS_STEP = "regressions"
DATASETS = (REGRESSION_RESULTS, REGRESSION_SENSITIVITY, REGRESSION_COMPARISON)

PANEL = DbtModel(
    "speech_panel",
    "legislator_id, speech_date, house, tier, is_government, is_debate, is_complete, seniority, "
    "electoral_time, legislative_time, electoral_strength, sentiment_score",
    """is_in_analysis_sample and list_contains(getvariable('meeting_kinds'), meeting_kind)
    and year(speech_date) between getvariable('first_year') and getvariable('last_year')""",
)
# One row per cell of equal covariates. A decimal sum does not depend on the row order.
_CELLS = """
    with cells as (
        select
            legislator_id, speech_date, house, tier, is_government, is_debate, is_complete,
            seniority, electoral_time, legislative_time, electoral_strength,
            sentiment_score is null as is_unscored,
            sum(sentiment_score::decimal(18, 13))::double / count(*) as sentiment_score,
            count(*) as n_speeches
        from speech_panel
        group by all
    )
    select cells.*, year(speech_date) // 10 as decade, cabinets.prime_minister
    from cells asof left join calendar_cabinets as cabinets on speech_date >= cabinets.start_date
    order by all
"""


def compute_regressions(context: StepContext) -> Outputs:
    settings = context.settings.regressions
    with context.connect() as connection:
        sample = read_cells(connection)
    results = estimate_regressions(sample, settings)
    rows = [row for terms in results.values() for row in terms]
    return {
        ANALYSIS_STATUS: _create_status_rows(results),
        REGRESSION_RESULTS: rows,
        REGRESSION_COMPARISON: [compare_with_paper(row) for row in rows],
        REGRESSION_SENSITIVITY: _estimate_checks(sample, settings),
    }


def read_cells(connection: duckdb.DuckDBPyConnection) -> pd.DataFrame:
    cells = connection.execute(_CELLS).df()
    return cells.astype(dict.fromkeys(cells.select_dtypes("str"), "category"))


def estimate_regressions(
    sample: pd.DataFrame, settings: RegressionSettings
) -> dict[str, list[Row]]:
    return {
        f"regression {design.number}, {side}": estimate_regression(sample, design, side, settings)
        for design, side in product(DESIGNS, SIDES)
    }


def compare_with_paper(row: Row) -> Row:
    finding = REGRESSION_FINDINGS.get((row["analysis"], row["side"], row["term"]), Finding())
    expected = {"expected_sign": EXPECTED_SIGNS[row["side"], row["term"]]}
    return row | expected | finding.compare(row["estimate"], row["p_value"])


def _estimate_checks(sample: pd.DataFrame, settings: RegressionSettings) -> list[Row]:
    names = [name for name in CHECKS if name in settings.checks]
    return [
        row | {"specification": name}
        for name, design, side in product(names, DESIGNS, SIDES)
        for row in estimate_regression(sample, design, side, settings, CHECKS[name])
    ]


def _create_status_rows(results: dict[str, list[Row]]) -> list[Row]:
    reasons = {
        name: terms[0]["reason"] if all(row["reason"] for row in terms) else None
        for name, terms in results.items()
    }
    # One warning, because a home with a single session would print twelve long reasons.
    if failed_count := sum(map(bool, reasons.values())):
        log.warning("Not done: %d of the 12 regressions. See analysis_status.reason.", failed_count)
    return create_status_rows(STATUS_STEP, reasons, quiet=True)
