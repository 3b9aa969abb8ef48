"""Twelve fixed-effects regressions on 3 million rows, against pyfixest on a DataFrame in memory."""

from itertools import product

import duckdb
import pyfixest

from benchmarks.speed.measuring import BenchmarkContext, measure_median_seconds, print_row
from python_assets.analyses.regressions.designs import DESIGNS, SIDES
from python_assets.analyses.regressions.results import estimate_regressions, read_cells
from python_assets.settings.regressions import RegressionSettings

# A member's turns of one day share their covariates. Whole meetings have about ten such turns.
PANEL = """
    create table speech_panel as
    with days as (
        select
            'p' || hash(day) % 4000 as legislator_id, hash(day) % 4000 as person,
            date '1960-01-01' + (person * 4 + hash(day, 1) % 5000)::int as speech_date,
            if(person % 3 = 0, 'upper', 'lower') as house,
            if(house = 'upper', ['prefectural', 'national'], ['sntv', 'smd'])[person::int % 2 + 1]
                as tier,
            person % 5 < 2 as is_government, false as is_debate, true as is_complete,
            'standing' as meeting_kind, (hash(day, 1) % 5000 // 1200 + 1)::int as seniority,
            hash(day, 1) % 5000 % 1200 / 365 as electoral_time, random() * 6 as legislative_time,
            0.7 + hash(person, seniority) % 100 / 200 as electoral_strength
        from range(3000000 // {turns}) as all_days(day)
    )
    select days.*, 40 + seniority + 40 * random() as sentiment_score from days, range({turns});
    create table calendar_cabinets as select date '1947-01-01' as start_date, 'A' as prime_minister
"""


def run(_: BenchmarkContext) -> None:
    for turns in (10, 1):
        with duckdb.connect() as connection:
            connection.execute(PANEL.format(turns=turns))
            _compare(connection, f"{turns} turns per member and day")


def _compare(connection: duckdb.DuckDBPyConnection, name: str) -> None:
    settings, panel = RegressionSettings(), connection.table("speech_panel").df()
    estimates: dict[str, list[float]] = {}

    def fit_with_pyfixest() -> None:
        estimates["pyfixest"] = []
        for design, is_government in product(DESIGNS, SIDES.values()):
            mask = (panel["house"] == design.house) & (panel["is_government"] == is_government)
            sample = panel[mask & (panel["tier"] == design.tier) if design.tier else mask]
            formula = f"sentiment_score ~ {' + '.join(design.terms)} | legislator_id"
            fit = pyfixest.feols(formula, sample, vcov={"CRV1": "legislator_id"})
            estimates["pyfixest"] += fit.coef().tolist()

    def fit_aggregated() -> None:
        results = estimate_regressions(read_cells(connection), settings)
        estimates["ours"] = [term["estimate"] for terms in results.values() for term in terms]

    pyfixest.feols("sentiment_score ~ seniority | legislator_id", panel.sample(5000))
    peer = measure_median_seconds(fit_with_pyfixest, 1)
    seconds = measure_median_seconds(fit_aggregated, 1)
    max_difference = max(abs(a - b) for a, b in zip(*estimates.values(), strict=True))
    times = f"pyfixest {peer:.1f} s", f"ours {seconds:.1f} s", f"{peer / seconds:.1f}x"
    print_row(name, *times, f"{max_difference=:.0e}")
