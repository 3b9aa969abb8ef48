"""Streams a topic's speeches as weighted sentences, in batches of speakers to bound memory."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np
import pandas as pd

from python_assets.japanese.text import split_sentences
from python_assets.positions.text.features import count_occurrences
from python_assets.settings.positions import TextSettings, Topic
from python_assets.steps.context import StepContext

FOLD_COUNT = 10
BATCH_CHARACTERS = 1_000_000
# Above this, a meeting's weight grows as a square root, since its sentences are correlated.
MAX_LINEAR_WEIGHT = 10

COLUMNS = [
    "legislator_id",
    "speech_id",
    "meeting_id",
    "speech_date",
    "in_office",
    "is_government",
    "text",
]
SPEECHES_QUERY = f"""
    select {", ".join(COLUMNS)}
    from input_topic_speeches
    join folds using (legislator_id)
    join input_speech_texts using (speech_id)
    order by fold, legislator_id, speech_id
"""


def get_fold(legislator_id: str) -> int:
    """Hash the ID, so that the fold depends on neither the party nor other legislators."""
    return zlib.crc32(legislator_id.encode()) % FOLD_COUNT


def read_speeches(context: StepContext, legislator_ids: list[str]) -> Iterator[tuple[Any, ...]]:
    """Yield rows of COLUMNS, ordered by fold and legislator."""
    folds = pd.DataFrame({"legislator_id": legislator_ids, "fold": map(get_fold, legislator_ids)})
    with context.connect() as connection:
        connection.register("folds", folds).execute(SPEECHES_QUERY)
        while rows := connection.fetchmany(1000):
            yield from rows


def iter_sentence_batches(
    speeches: Iterable[tuple[Any, ...]], topic: Topic, settings: TextSettings
) -> Iterator[pd.DataFrame]:
    """A legislator's sentences are all in one batch."""
    batch: list[tuple[Any, ...]] = []
    for _, legislator_rows in groupby(speeches, key=lambda row: row[0]):
        if sum(len(row[-1]) for row in batch) > BATCH_CHARACTERS:
            yield _split_and_weight(batch, topic, settings)
            batch = []
        batch += legislator_rows
    yield _split_and_weight(batch, topic, settings)


def _split_and_weight(
    batch: list[tuple[Any, ...]], topic: Topic, settings: TextSettings
) -> pd.DataFrame:
    speeches = pd.DataFrame(batch, columns=COLUMNS)
    speeches = speeches.astype({"speech_date": "datetime64[s]", "is_government": "boolean"})
    speeches["fold"] = speeches["legislator_id"].map(get_fold)
    rows = speeches.assign(text=speeches["text"].map(split_sentences)).explode("text")
    rows = rows.dropna(subset="text")
    rows = rows.assign(sentence_order=rows.groupby(level=0).cumcount() + 1).reset_index(drop=True)
    rows["text"] = rows["text"].astype("str")
    rows["has_keyword"] = count_occurrences(rows["text"], topic.keywords) > 0
    rows["weight"] = np.where(rows["has_keyword"], 1, settings.context_weight)
    meeting_totals = rows.groupby(["legislator_id", "meeting_id"])["weight"].transform("sum")
    rows["weight"] *= np.sqrt(MAX_LINEAR_WEIGHT / meeting_totals.clip(lower=MAX_LINEAR_WEIGHT))
    rows["weight"] *= np.where(rows["in_office"], settings.office_weight, 1)
    return rows
