"""Scores opinion sentences by projection onto the paper's two axes."""

import pandas as pd

from python_assets.positions.axes.anchors import get_axis_anchors
from python_assets.positions.axes.axis import Axis
from python_assets.positions.corpus import Corpus
from python_assets.positions.meeting_scores import MethodScores, summarise_by_meeting
from python_assets.settings.positions import PositionsSettings


def project_opinions(corpus: Corpus, method: str, settings: PositionsSettings) -> MethodScores:
    anchors = get_axis_anchors(corpus, method, settings.min_axis_length)
    axis = Axis(*anchors, settings.bootstrap_draws, settings.seed)
    errors = {key: axis.compute_error(sums.mean) for key, sums in corpus.legislators.items()}
    sentences = corpus.sentences
    id_parts = sentences["sentence_id"].str.rpartition("-")
    sentences = sentences.assign(
        speech_id=id_parts[0],
        sentence_order=id_parts[2].astype(int),
        speech_date=pd.to_datetime(sentences["speech_date"]),
        score=axis.project(corpus.embeddings),
        weight=1.0,
        has_keyword=True,
        axis_error=sentences["legislator_id"].map(errors),
    )
    centre = sentences.groupby("legislator_id")["score"].mean().median()
    return summarise_by_meeting(sentences, contributions=sentences["score"] - centre)
