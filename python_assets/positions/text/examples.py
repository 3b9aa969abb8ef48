"""Training sentences with a known stance, from -1 (against) to 1 (for)."""

from functools import cache
from pathlib import Path

import pandas as pd

from python_assets.core.hashing import hash_text
from python_assets.japanese.text import split_sentences
from python_assets.positions.topics import SIDES
from python_assets.settings.positions import Topic

LABELS_FILE = Path(__file__).with_name("model_labelled_sentences.csv")
MAX_LABEL = 2
SIGNS = dict(zip(SIDES, (-1, 1), strict=True))
# A phrase can be quoted or negated, so it is weaker evidence than a sentence.
PHRASE_STANCE = 0.5
MAX_SENTENCES_PER_ANCHOR = 300


def create_written_examples(topic: Topic, anchor_speeches: pd.DataFrame) -> pd.DataFrame:
    """Return `text` and `stance` of the anchor speeches' sentences and the topic's phrases."""
    rows: list[tuple[str, float]] = [
        (sentence, SIGNS[side])
        for side, speech in zip(anchor_speeches["side"], anchor_speeches["text"], strict=True)
        for sentence in split_sentences(speech)
    ]
    rows += [(phrase, PHRASE_STANCE) for phrase in topic.phrases_for]
    rows += [(phrase, -PHRASE_STANCE) for phrase in topic.phrases_against]
    return pd.DataFrame(rows, columns=["text", "stance"])


def select_labelled_examples(topic: str, batch: pd.DataFrame) -> pd.DataFrame:
    """Return the rows of `batch` that have a label, with their `stance`."""
    labels = _read_labels().query("topic == @topic")
    rows = batch[batch["speech_id"].isin(labels["speech_id"])]
    rows = rows.assign(text_hash=pd.array([hash_text(text) for text in rows["text"]], "int64"))
    rows = rows.drop_duplicates(["speech_id", "text_hash"]).merge(labels)
    return rows.assign(stance=rows["label"] / MAX_LABEL)


def select_pair_examples(pair: dict[str, str], batch: pd.DataFrame) -> pd.DataFrame:
    """Return the anchor pair's latest keyword sentences, for a topic that has no other examples."""
    anchor_rows = batch[batch["has_keyword"] & batch["legislator_id"].isin(pair)]
    by_anchor = anchor_rows.sort_values("speech_date", kind="stable").groupby("legislator_id")
    rows = by_anchor.tail(MAX_SENTENCES_PER_ANCHOR)
    return rows.assign(stance=rows["legislator_id"].map(pair).map(SIGNS))[["text", "stance"]]


@cache
def _read_labels() -> pd.DataFrame:
    return pd.read_csv(LABELS_FILE, dtype={"speech_id": "str"})
