"""Loads one topic's opinion sentences, anchors and embeddings."""

import zlib
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.inference.registry import get_current_model
from python_assets.positions.datasets import ANCHOR_SPEECHES, SENTENCE_EMBEDDINGS
from python_assets.positions.sentence_types.training import MODEL_NAME, SENTENCE_TYPE_MODEL
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import IN_TOPIC, DatasetInput, DbtModel

OPINIONS = DbtModel(
    "opinion_sentences",
    "sentence_id, legislator_id, meeting_id, speech_date, text_hash, text",
    IN_TOPIC,
)
_ANCHOR_SENTENCES = """
    select side, speech_number, unnest(sentences, recursive := true) from anchor_speeches
"""
# What `load_corpus` reads, for the step's partition.
CORPUS_INPUTS = (
    OPINIONS,
    DatasetInput(ANCHOR_SPEECHES, "side, speech_number, text, sentences", IN_TOPIC),
    DatasetInput(
        SENTENCE_EMBEDDINGS,
        where=f"""text_hash in (
            select text_hash from opinion_sentences
            union select text_hash from ({_ANCHOR_SENTENCES})
        )""",
    ),
    DbtModel("input_topic_anchors", where=IN_TOPIC),
    DbtModel(
        "legislators", "name", "legislator_id in (select legislator_id from opinion_sentences)"
    ),
    SENTENCE_TYPE_MODEL,
)


@dataclass(frozen=True, eq=False)
class EmbeddingSums:
    """One speaker's sentence embeddings, summed within each meeting (or anchor speech)."""

    sums: np.ndarray
    counts: np.ndarray

    @classmethod
    def aggregate(cls, embeddings: np.ndarray, meeting_ids: np.ndarray) -> EmbeddingSums:
        _, indices, counts = np.unique(meeting_ids, return_inverse=True, return_counts=True)
        sums = np.zeros((len(counts), embeddings.shape[1]))
        np.add.at(sums, indices, embeddings)
        return cls(sums, counts.astype(np.float64))

    @property
    def meeting_count(self) -> int:
        return len(self.counts)

    @property
    def mean(self) -> np.ndarray:
        return np.asarray(self.sums.sum(axis=0) / self.counts.sum())

    def bootstrap_means(self, draws: int, seed: int, name: str) -> np.ndarray:
        """Resample whole meetings, since a meeting's sentences are not independent."""
        rng = np.random.default_rng([seed, zlib.crc32(name.encode())])
        uniform = np.full(self.meeting_count, 1 / self.meeting_count)
        weights = rng.multinomial(self.meeting_count, uniform, size=draws).astype(np.float64)
        return np.asarray(weights @ self.sums / (weights @ self.counts)[:, None])


@dataclass(frozen=True)
class Corpus:
    topic: str
    sentences: pd.DataFrame  # the columns of OPINIONS
    embeddings: np.ndarray  # one row for each of `sentences`
    legislators: dict[str, EmbeddingSums]  # by legislator_id
    generated_anchors: dict[str, EmbeddingSums]  # by side
    pair_anchors: dict[str, tuple[str | None, list[str]]]  # by side: the name and its matching IDs
    names: list[str] = field(default_factory=list)  # of `legislators`


def load_corpus(context: StepContext) -> Corpus:
    """Rows are sorted, so that sums and UMAP do not depend on the import order of the minutes."""
    sentences, embeddings = _read_embeddings(context, "from opinion_sentences", "sentence_id")
    if sentences.empty:
        raise InsufficientDataError(_explain_missing_opinions(context))
    anchors, anchor_embeddings = _read_embeddings(
        context, _ANCHOR_SENTENCES, "side, speech_number, text_hash"
    )
    with context.connect() as connection:
        pair = connection.sql("select side, anchor, candidates from input_topic_anchors").fetchall()
        names = connection.sql("select name from legislators").fetchall()
    return Corpus(
        context.partition,
        sentences,
        embeddings,
        legislators=_sum_embeddings(sentences, embeddings, "legislator_id", "meeting_id"),
        generated_anchors=_sum_embeddings(anchors, anchor_embeddings, "side", "speech_number"),
        pair_anchors={side: (name, candidates) for side, name, candidates in pair},
        names=sorted(name for (name,) in names),
    )


def _read_embeddings(
    context: StepContext, text_query: str, order_by: str
) -> tuple[pd.DataFrame, np.ndarray]:
    query = f"""
        select texts.*, embedding
        from ({text_query}) as texts join sentence_embeddings using (text_hash) order by {order_by}
    """
    with context.connect() as connection:
        table = connection.sql(query).to_arrow_table()
    values = table["embedding"].combine_chunks().flatten().to_numpy()
    return table.drop_columns("embedding").to_pandas(), values.reshape(len(table) or 1, -1)


def _sum_embeddings(
    rows: pd.DataFrame, embeddings: np.ndarray, speaker_column: str, meeting_column: str
) -> dict[str, EmbeddingSums]:
    return {
        str(key): EmbeddingSums.aggregate(embeddings[group.index], group[meeting_column].to_numpy())
        for key, group in rows.groupby(speaker_column)
    }


def _explain_missing_opinions(context: StepContext) -> str:
    topic = context.partition
    if get_current_model(context.get_path(SENTENCE_TYPE_MODEL)) is None:
        return f"Opinions cannot be found without the {MODEL_NAME} model, which is not trained."
    return (
        f"No member has an opinion sentence with one of the keywords. Run `kokkai fetch --topic "
        f"{topic}`, or check that `keywords` in [topics.{topic}] are spelt as in the minutes."
    )
