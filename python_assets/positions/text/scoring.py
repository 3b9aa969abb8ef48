"""Scores a topic's sentences with the `text` method, and aggregates them by meeting."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.meeting_scores import MethodScores, summarise_by_meeting
from python_assets.positions.recency_weights import compute_recency_weights
from python_assets.positions.text.examples import create_written_examples
from python_assets.positions.text.features import extract_features
from python_assets.positions.text.models import (
    COLUMN_COUNT,
    COMPONENTS,
    PLACEBOS,
    REPLICATES,
    StanceModels,
)
from python_assets.positions.text.speeches import iter_sentence_batches, read_speeches
from python_assets.positions.text.training_data import TrainingData, collect_training_data
from python_assets.settings.positions import PositionsSettings, Topic
from python_assets.steps.context import StepContext

MIN_LEGISLATORS = 10
# The most recent speakers train the party model and set the scale. The limit bounds memory.
MAX_REFERENCE_LEGISLATORS = 1000

SPEAKERS_QUERY = """
    select legislator_id from input_topic_speeches
    group by all order by max(speech_date) desc, legislator_id
"""
PAIR_QUERY = "select legislator_id, side from input_topic_anchors where legislator_id notnull"

type ReadBatches = Callable[[], Iterator[pd.DataFrame]]


class TextScores(NamedTuple):
    scores: MethodScores  # its meetings also have each component's and placebo's score
    labels: pd.DataFrame  # `legislator_id`, `meeting_id` and `stance` of the labels in use


def score_text(context: StepContext, affiliations: pd.DataFrame) -> TextScores:
    name = context.partition
    topic, settings = context.settings.topics[name], context.settings.positions
    speakers = context.query(SPEAKERS_QUERY)["legislator_id"].tolist()
    if len(speakers) < MIN_LEGISLATORS:
        raise InsufficientDataError(
            f"It needs {MIN_LEGISLATORS} members who used a keyword, and there are {len(speakers)}."
            f" Run `kokkai fetch --topic {name}`, or check `keywords` in [topics.{name}]."
        )
    anchors_query = "from anchor_speeches order by side, speech_number"
    written = create_written_examples(topic, context.query(anchors_query))
    pair = dict(context.query(PAIR_QUERY).to_numpy())

    def read_batches() -> Iterator[pd.DataFrame]:
        return iter_sentence_batches(read_speeches(context, speakers), topic, settings.text)

    reference = speakers[:MAX_REFERENCE_LEGISLATORS]
    data = collect_training_data(
        read_batches(), name, topic, written, pair, reference, settings.text
    )
    try:
        return score_sentences(read_batches, data, topic, affiliations, settings)
    except InsufficientDataError as error:
        raise InsufficientDataError(
            f"{error} In [topics.{name}], give `speeches_for` and `speeches_against`, "
            "`phrases_for` and `phrases_against`, an anchor pair, or `party_positions` (which "
            "work alone only if 30 or more of those parties' members spoke, and differ by party)."
        ) from None


def score_sentences(
    read_batches: ReadBatches,
    data: TrainingData,
    topic: Topic,
    affiliations: pd.DataFrame,
    settings: PositionsSettings,
) -> TextScores:
    if not len(data.frequency):
        raise InsufficientDataError("The topic has too few sentences to learn from.")
    fit_fold = lru_cache(maxsize=1)(StanceModels(data, affiliations, settings).fit_fold)
    summaries = []
    for batch in read_batches():
        features = extract_features(batch["text"], topic)[:, data.columns]
        scores = np.full((len(batch), COLUMN_COUNT), np.nan)
        columns = {f"score_{name}": np.full(len(batch), np.nan) for name in COMPONENTS}
        for fold, rows in batch.groupby("fold").indices.items():
            blend, components = fit_fold(fold)
            fold_features = features[rows]
            scores[rows] = fold_features @ blend
            for name, coefficients in components.items():
                columns[f"score_{name}"][rows] = fold_features @ coefficients
        columns |= {f"score_placebo_{n}": column for n, column in enumerate(scores[:, PLACEBOS].T)}
        weights = batch["weight"] * compute_recency_weights(batch, settings.text.half_life_years)
        errors = _compute_model_errors(scores[:, REPLICATES], weights, batch["legislator_id"])
        batch = batch.assign(score=scores[:, 0], axis_error=errors, **columns)
        summaries.append(summarise_by_meeting(batch, contributions=batch["score"] * weights))
    tables = (pd.concat(parts, ignore_index=True) for parts in zip(*summaries, strict=True))
    return TextScores(MethodScores(*tables), data.examples.dropna())


def _compute_model_errors(
    replicates: np.ndarray, weights: pd.Series, speakers: pd.Series
) -> pd.Series:
    """For each sentence, return the bootstrap standard error of its speaker's mean score."""
    sums = pd.DataFrame(replicates).mul(weights, axis=0).groupby(speakers).sum()
    means = sums.div(weights.groupby(speakers).sum(), axis=0)
    return speakers.map(np.sqrt((means**2).mean(axis=1)))
