"""Scores a topic by each method, and computes its positions and diagnostics."""

from collections import defaultdict
from datetime import date
from functools import cache, partial
from typing import Any

import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.axes.anchors import AXIS_METHODS
from python_assets.positions.corpus import load_corpus
from python_assets.positions.datasets import (
    POSITION_MEETINGS,
    POSITION_PERIODS,
    POSITION_SENTENCES,
    POSITIONS,
)
from python_assets.positions.estimation.affiliations import (
    APPEARANCES_QUERY,
    LOWER_HOUSE_QUERY,
    describe_unknown_parties,
    read_affiliations,
)
from python_assets.positions.estimation.diagnostics import Diagnostics
from python_assets.positions.estimation.estimator import TEXT
from python_assets.positions.estimation.position_tables import (
    estimate_positions,
    estimate_positions_by_period,
)
from python_assets.positions.estimation.projections import project_opinions
from python_assets.positions.meeting_scores import MEETING_KEY, MethodScores
from python_assets.positions.text.scoring import score_text
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import Output
from python_assets.storage.dataset import Dataset
from python_assets.storage.schemas.status import (
    ANALYSIS_STATUS,
    VALIDATION_METRICS,
    create_status_rows,
)


def compute_positions(context: StepContext) -> Outputs:
    topic, settings = context.partition, context.settings.positions
    affiliations = read_affiliations(context, topic)
    latest = affiliations(date.max)
    scores, labels, reasons = _score_methods(context, latest)
    if message := describe_unknown_parties(context):
        reasons[f"{POSITIONS.name} {topic} party_positions"] = message
    status_rows = create_status_rows(POSITIONS.name, reasons)

    appearances = context.query(APPEARANCES_QUERY)
    lower_house = latest[latest.index.isin(context.query(LOWER_HOUSE_QUERY)["legislator_id"])]
    metrics = []
    tables: dict[Dataset, list[pd.DataFrame]] = defaultdict(list)
    for method, (meetings, sentences) in scores.items():
        meetings = meetings.merge(appearances, on=MEETING_KEY).assign(method=method)
        diagnostics = Diagnostics(method, meetings, lower_house, settings)
        metrics += [row | {"subset": topic} for row in diagnostics.compute_metrics(labels)]
        tables[POSITION_SENTENCES].append(sentences.assign(method=method))
        tables[POSITION_MEETINGS].append(meetings)
        tables[POSITION_PERIODS] += estimate_positions_by_period(meetings, affiliations, settings)
        tables[POSITIONS] += estimate_positions(meetings, affiliations, settings)
    outputs: dict[Output, Any] = {VALIDATION_METRICS: metrics, ANALYSIS_STATUS: status_rows}
    for dataset, parts in tables.items():
        outputs[dataset] = pd.concat(t.assign(topic=topic)[dataset.schema.names] for t in parts)
    return outputs


def _score_methods(
    context: StepContext, affiliations: pd.DataFrame
) -> tuple[dict[str, MethodScores], pd.DataFrame, dict[str, str | None]]:
    """Return the scores by method, the labels in use, and each skipped method's reason."""
    corpus = cache(partial(load_corpus, context))
    scores: dict[str, MethodScores] = {}
    labels = pd.DataFrame(columns=[*MEETING_KEY, "stance"])
    reasons: dict[str, str | None] = {}
    for method in (*AXIS_METHODS, TEXT):
        reason = None
        try:
            if method == TEXT:
                scores[method], labels = score_text(context, affiliations)
            else:
                scores[method] = project_opinions(corpus(), method, context.settings.positions)
        except InsufficientDataError as error:
            reason = str(error)
        reasons[f"{POSITIONS.name} {context.partition} {method}"] = reason
    return scores, labels, reasons
