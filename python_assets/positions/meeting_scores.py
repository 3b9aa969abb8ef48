"""Aggregates sentence scores by legislator and meeting, the unit of every estimate."""

from typing import NamedTuple

import pandas as pd

MEETING_KEY = ["legislator_id", "meeting_id"]
SENTENCES_PER_SIDE = 3


class MethodScores(NamedTuple):
    meetings: pd.DataFrame
    sentences: pd.DataFrame  # each legislator's largest contributions on each side


def summarise_by_meeting(sentences: pd.DataFrame, contributions: pd.Series) -> MethodScores:
    """Compute the weighted mean of each column whose name starts with `score`.

    `contributions` is each sentence's weighted distance from the centre of the axis.
    """
    weights, keys = sentences["weight"], [sentences[name] for name in MEETING_KEY]
    meetings = sentences.groupby(MEETING_KEY).agg(
        speech_date=("speech_date", "max"),
        n_sentences=("has_keyword", "sum"),
        weight=("weight", "sum"),
        axis_error=("axis_error", "first"),
    )
    meetings["effective_sentences"] = meetings["weight"] ** 2 / (weights**2).groupby(keys).sum()
    sums = sentences.filter(regex="^score").mul(weights, axis=0).groupby(keys).sum(min_count=1)
    meetings = meetings.join(sums.div(meetings["weight"], axis=0))
    return MethodScores(meetings.reset_index(), _select_top_sentences(sentences, contributions))


def _select_top_sentences(sentences: pd.DataFrame, contributions: pd.Series) -> pd.DataFrame:
    magnitudes = contributions.abs()
    rows = sentences.assign(
        side=(contributions > 0).map({True: "for", False: "against"}),
        share_of_pull=magnitudes / magnitudes.groupby(sentences["legislator_id"]).transform("sum"),
    )[magnitudes > 0]
    rows = rows.sort_values("share_of_pull", ascending=False, kind="stable")
    # Ministers repeat one answer many times, so extra rows are kept until deduplication.
    rows = rows.groupby(["legislator_id", "side"]).head(10 * SENTENCES_PER_SIDE)
    rows = rows.drop_duplicates(["legislator_id", "text"])
    rows["rank"] = rows.groupby(["legislator_id", "side"]).cumcount() + 1
    return rows[rows["rank"] <= SENTENCES_PER_SIDE]
