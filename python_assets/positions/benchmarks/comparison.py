"""Correlates every method's positions with the imported and the built-in benchmarks."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cache, partial
from typing import Any

import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.agreement import (
    MIN_LEGISLATORS,
    compute_individual_agreement,
    compute_party_agreement,
)
from python_assets.positions.as_of import estimate_as_of
from python_assets.positions.benchmarks.datasets import BENCHMARK_CORRELATIONS, EXPERT_POSITIONS
from python_assets.positions.datasets import POSITIONS
from python_assets.positions.estimation.estimator import TEXT
from python_assets.positions.estimation.party_shrinkage import COMBINED
from python_assets.positions.topics import get_enabled_topics
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

type Row = dict[str, Any]
type GetPositions = Callable[[str, date | None], pd.DataFrame]

PARTY_TRAINED_METHODS = (TEXT, COMBINED)


BENCHMARKS_QUERY = """
    select benchmark, topic, max(as_of_date), bool_or(source_file is not null)
    from input_benchmark_rows where topic is not null group by all order by all
"""
VALUES_QUERY = "select * from input_benchmark_values order by benchmark, topic, legislator_id"


def compute_expert_positions(context: StepContext) -> Outputs:
    rows = [
        {"topic": name, "party_id": party_id, "value": value}
        for name, topic in get_enabled_topics(context.settings).items()
        for party_id, value in sorted(topic.party_positions.items())
    ]
    return {EXPERT_POSITIONS: rows}


def compute_correlations(context: StepContext) -> Outputs:
    with context.connect() as connection:
        benchmarks = connection.execute(BENCHMARKS_QUERY).fetchall()
    values = context.query(VALUES_QUERY)
    get_positions = cache(partial(_get_positions, context))

    rows: list[Row] = []
    reasons: dict[str, str | None] = {}
    for benchmark, topic, day, is_imported in benchmarks:
        name = f"benchmark {benchmark} {topic}"
        selected = values[(values["benchmark"] == benchmark) & (values["topic"] == topic)]
        try:
            correlations = _compare(selected, topic, day, get_positions)
        except InsufficientDataError as error:
            # The user did not request the built-in benchmarks, so skipping one is not reported.
            reasons |= {name: str(error)} if is_imported else {}
        else:
            rows += [{"benchmark": benchmark, "topic": topic} | row for row in correlations]
            reasons[name] = None
    status_rows = create_status_rows(BENCHMARK_CORRELATIONS.name, reasons)
    return {BENCHMARK_CORRELATIONS: rows, ANALYSIS_STATUS: status_rows}


def _get_positions(context: StepContext, topic: str, day: date | None) -> pd.DataFrame:
    if topic not in (topics := get_enabled_topics(context.settings)):
        raise InsufficientDataError(
            f"There is no topic {topic}. Add it to kokkai.toml, or write one of "
            f"{', '.join(topics)} in the benchmark's topic column."
        )
    if day is not None:
        return estimate_as_of(context, topic, day)
    return context.read(POSITIONS, topic=topic).to_pandas()


def _compare(
    values: pd.DataFrame, topic: str, day: date | None, get_positions: GetPositions
) -> list[Row]:
    rows = [{"as_of_date": None} | row for row in correlate(get_positions(topic, None), values)]
    if not rows:
        raise InsufficientDataError(
            f"Fewer than {MIN_LEGISLATORS} of its {len(values)} matched legislators have a "
            "position. See unmatched_benchmark_names, or add minutes with "
            f"`kokkai fetch --topic {topic}`."
        )
    if day is not None:
        rows += [{"as_of_date": day} | row for row in correlate(get_positions(topic, day), values)]
    return rows


def correlate(positions: pd.DataFrame, values: pd.DataFrame) -> Iterator[Row]:
    """Yield a row for each method that has positions for MIN_LEGISLATORS of those in `values`."""
    joined = values.merge(positions[["method", "legislator_id", "position"]], on="legislator_id")
    for method, legislators in joined.dropna(subset="position").groupby("method"):
        if len(legislators) < MIN_LEGISLATORS:
            continue
        is_party_level = bool(legislators["is_party_score"].any())
        yield (
            {"method": method, "is_circular": is_party_level and method in PARTY_TRAINED_METHODS}
            | compute_party_agreement(legislators)
            | ({} if is_party_level else compute_individual_agreement(legislators))
            | ({"party_order": None} if method == COMBINED else {})
        )
