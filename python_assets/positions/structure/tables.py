"""Computes the map and the themes of one topic, with a status row for each attempt."""

from collections.abc import Callable
from itertools import product
from typing import Any

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.axes.anchors import AXIS_METHODS
from python_assets.positions.corpus import Corpus, load_corpus
from python_assets.positions.datasets import POSITION_MAP, POSITION_THEMES, POSITIONS
from python_assets.positions.structure.themes import find_themes
from python_assets.positions.structure.umap_projection import project_corpus
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.dataset import Dataset
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

type Rows = list[dict[str, Any]]


def compute_map(context: StepContext) -> Outputs:
    seed = context.settings.positions.seed
    return _compute_cases(context, POSITION_MAP, lambda corpus: project_corpus(corpus, seed), [{}])


def compute_themes(context: StepContext) -> Outputs:
    def compute_rows(corpus: Corpus, method: str, tercile: int) -> Rows | None:
        if not (positions := context.read(POSITIONS, method=method).to_pylist()):
            return None  # The positions step has stored the reason.
        legislators = [row["legislator_id"] for row in positions if row["tercile"] == tercile]
        settings = context.settings.positions
        return find_themes(corpus, legislators, settings.theme_sample, settings.seed)

    cases = [{"method": m, "tercile": t} for m, t in product((*AXIS_METHODS, "text"), (1, 2, 3))]
    return _compute_cases(context, POSITION_THEMES, compute_rows, cases)


def _compute_cases(
    context: StepContext, dataset: Dataset, compute_rows: Callable[..., Rows | None], cases: Rows
) -> Outputs:
    """Collect `compute_rows(corpus, **case)` for each case that has sufficient data."""
    topic = context.partition
    prefix = f"{dataset.name} {topic}"
    try:
        corpus = load_corpus(context)
    except InsufficientDataError as error:
        return {ANALYSIS_STATUS: create_status_rows(dataset.name, {prefix: str(error)})}
    rows: Rows = []
    reasons: dict[str, str | None] = {}
    for case in cases:
        name = " ".join(map(str, [prefix, *case.values()]))
        try:
            if (case_rows := compute_rows(corpus, **case)) is not None:
                rows += [{"topic": topic} | case | row for row in case_rows]
                reasons[name] = None
        except InsufficientDataError as error:
            reasons[name] = str(error)
    return {dataset: rows, ANALYSIS_STATUS: create_status_rows(dataset.name, reasons)}
