"""Draws each topic's figures, and removes those that can no longer be drawn."""

import re
from pathlib import Path
from typing import Any

from python_assets.charts.output import FIGURES, remove_stale_figures, save_figure
from python_assets.core import hashing
from python_assets.core.errors import InsufficientDataError
from python_assets.positions.datasets import POSITIONS
from python_assets.positions.figures.box_plots import plot_party_boxes
from python_assets.positions.figures.umap_plot import plot_umap
from python_assets.positions.topics import get_enabled_topics
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

STEP_NAME = "position_figures"
PREFIX = "lupin"


def draw_figures(context: StepContext) -> Outputs:
    paths: list[Path] = []
    reasons: dict[str, str | None] = {}
    for topic in get_enabled_topics(context.settings):
        for kind, plot in {"parties": _plot_parties, "map": _plot_map}.items():
            try:
                # None means no rows. The upstream step has stored the reason.
                if (chart := plot(context, topic)) is not None:
                    paths.append(save_figure(context, get_figure_name(topic, kind), chart))
                    reasons[f"{STEP_NAME} {topic} {kind}"] = None
            except InsufficientDataError as error:
                reasons[f"{STEP_NAME} {topic} {kind}"] = str(error)
    remove_stale_figures(context, PREFIX, paths)
    return {FIGURES: paths, ANALYSIS_STATUS: create_status_rows(STEP_NAME, reasons)}


def get_figure_name(topic: str, kind: str) -> str:
    """`topic` comes from the user, and may be invalid in a file name."""
    slug = re.sub(r"\W", "_", topic.lower())[:40]
    suffix = "" if slug == topic else f"_{hashing.compute_digest(topic)[:6]}"
    return f"{PREFIX}_{slug}{suffix}_{kind}"


def _plot_parties(context: StepContext, topic: str) -> Any:
    positions = context.read(POSITIONS, topic=topic).to_pandas()
    if positions.empty:
        return None
    with context.connect() as connection:
        names = dict(connection.execute("select party_id, party from parties").fetchall())
    experts = context.settings.topics[topic].party_positions
    return plot_party_boxes(topic, positions, {names.get(k, k): v for k, v in experts.items()})


def _plot_map(context: StepContext, topic: str) -> Any:
    """Read the dataset `position_map`, since its mart is built only in the next dbt stage."""
    query = """
        select
            x, y, legislator_id, party, coalesce(generated_side, side) as anchor_side,
            case when generated_side notnull then 'generated' when side notnull then 'pair' end
                as anchor_method
        from position_map
        left join input_topic_people using (topic, legislator_id)
        left join input_topic_pairs using (topic, legislator_id)
        where topic = ? order by all
    """
    points = context.query(query, [topic])
    return None if points.empty else plot_umap(topic, points)
