"""Training the sentiment model on closing debates, whose speakers declare their stance."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.inference import registry
from python_assets.sentiment import quantization_check
from python_assets.sentiment.bert_scoring import warn_if_slow
from python_assets.sentiment.card import render_metrics_table
from python_assets.sentiment.methods import METHODS
from python_assets.sentiment.preprocessing import DIET_PREPROCESSOR, Preprocessor
from python_assets.sentiment.samples import sample_speeches
from python_assets.sentiment.scorers import is_selected
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer
from python_assets.sentiment.validation import compute_table_1
from python_assets.settings import Settings
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import DbtModel

MIN_DEBATES_PER_STANCE = 5
DIET_SOURCE = "国会会議録検索システム's closing debates"

_DEBATE_QUERY = """
    select speech_id, stance, split, party, is_government, year, session as cluster, text
    from input_training_debates join input_debate_texts using (speech_id)
    where method = ? order by speech_id
"""
DEBATE_INPUTS = (
    DbtModel(
        "input_training_debates",
        "method, speech_id, stance, split, party, is_government, year, session",
    ),
    DbtModel("input_debate_texts", "speech_id, text"),
)


def ensure_model(context: StepContext) -> Outputs:
    if is_selected(context, "bert"):
        warn_if_slow(context)
    config = registry.get_training_config(context.settings.encoder, context.settings.sentiment)
    outputs = registry.ensure_model(context, SENTIMENT_MODEL, config, partial(_train, context))
    if model := outputs.get(SENTIMENT_MODEL):
        context.metadata["table_1"] = render_metrics_table(model.card["metrics"])
    return outputs


def _train(context: StepContext, directory: Path) -> dict[str, Any]:
    settings = context.settings
    source = "Generated closing debates" if settings.synthetic else DIET_SOURCE
    debates = read_debates(context, settings.sentiment.method)
    _check_debate_counts(debates, " Run `kokkai fetch --debates`.")
    # A home of debate hits alone has no speech to score.
    sample = sample_speeches(context, quantization_check.SAMPLE_SIZE)
    calibration_texts = sample or list(debates["text"])
    return train_model(debates, calibration_texts, settings, DIET_PREPROCESSOR, source, directory)


def read_debates(context: StepContext, method: str) -> pd.DataFrame:
    """Return the debates that `method` labels, with their middle thirds."""
    debates = context.query(_DEBATE_QUERY, [method])
    debates["middle"] = [DIET_PREPROCESSOR.extract_third(text, 2) for text in debates["text"]]
    return debates[debates["middle"] != ""]


def train_model(
    debates: pd.DataFrame,
    calibration_texts: Sequence[str],
    settings: Settings,
    preprocessor: Preprocessor,
    source: str,
    directory: Path,
) -> dict[str, Any]:
    """Save a model and return its card. `calibration_texts` resemble the texts to be scored."""
    _check_debate_counts(debates)
    fit = METHODS[settings.sentiment.method]
    losses = fit(debates[debates["split"] != "test"], directory, settings, preprocessor)
    counts = debates.groupby(["split", "stance"]).size().rename("texts").reset_index()
    return {
        "source": source,
        "counts": counts.to_dict("records"),
        "dev_losses": losses,
        "int8": quantization_check.calibrate_scorer(directory, calibration_texts, settings.encoder),
        "metrics": compute_table_1(BertScorer(directory, settings.encoder), debates),
        "debates": debates.groupby("split")["speech_id"].agg(list).to_dict(),
    }


def _check_debate_counts(debates: pd.DataFrame, remedy: str = "") -> None:
    stances = list(debates.loc[debates["split"] == "train", "stance"])
    pro, con, dev = stances.count("pro"), stances.count("con"), sum(debates["split"] == "dev")
    if min(pro, con) < MIN_DEBATES_PER_STANCE or not dev:
        raise InsufficientDataError(
            f"Training needs {MIN_DEBATES_PER_STANCE} debates of each stance in the train "
            f"split and one in the dev split; there are {pro} pro, {con} con and {dev}.{remedy}"
        )
