"""Scoring stored speeches with the encoder, and estimating how long that takes."""

from pathlib import Path

from python_assets.core.logging import log
from python_assets.inference.encoder_executor import create_encoder_executor
from python_assets.inference.registry import get_current_model
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.sentiment.samples import SPEECHES_TO_SCORE, sample_speeches
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer, require_model
from python_assets.settings.encoder import PROFILES, EncoderSettings
from python_assets.steps.context import StepContext
from python_assets.steps.row_step import ComputeColumns, Executor, RowStep

# Characters per second on one recent core, for an order-of-magnitude estimate.
COMPACT_RATE, BERT_BASE_RATE = 20_000, 5_000
MIN_WARNING_HOURS, MIN_WARNING_TEXTS = 1, 10_000


def get_model_id(context: StepContext) -> str | None:
    model = get_current_model(context.get_path(SENTIMENT_MODEL))
    return model.model_id if model else None


def create_executor(context: StepContext) -> Executor:
    model = require_model(context.get_path(SENTIMENT_MODEL))
    return create_encoder_executor(_load_scorer, model.directory, context.settings)


def _load_scorer(directory: Path, settings: EncoderSettings) -> ComputeColumns:
    scorer = BertScorer(directory, settings)
    return lambda speeches: {"score": scorer.score(speeches)}


# Distillation fills this cache for a sample, whichever scorer is selected.
BERT_SCORES = RowStep(
    name="speech_sentiment",
    description="Score each rank-and-file speech that has no score from the selected scorer.",
    inputs=(SPEECHES_TO_SCORE, SENTIMENT_MODEL),
    outputs=(SPEECH_SENTIMENT,),
    setting_keys=("encoder.precision",),
    text_query="from input_speeches_to_score",
    get_model_id=get_model_id,
    create_executor=create_executor,
    progress_label="Scoring",
)


def warn_if_slow(context: StepContext) -> None:
    """Call before training, so that the user can still choose the fast scorer."""
    if context.retrain:
        query = "select count(*) from input_speeches_to_score"
        text_count = int(context.query(query).iloc[0, 0])
    else:
        text_count = BERT_SCORES.count_missing(context)
    if text_count < MIN_WARNING_TEXTS or context.settings.ray.address:
        return
    from joblib import cpu_count

    from python_assets.inference.backends import uses_gpu

    encoder, sample = context.settings.encoder, sample_speeches(context, 300)
    rate = COMPACT_RATE if encoder.model == PROFILES["compact"][0] else BERT_BASE_RATE
    character_count = text_count * sum(map(len, sample)) / len(sample)
    hours = character_count / rate / cpu_count(only_physical_cores=True) / 3600
    if hours >= MIN_WARNING_HOURS and not uses_gpu(encoder):
        log.warning(
            f"Scoring {text_count:,} speeches with BERT will take about {hours:.1f} hours, or "
            "more on an older processor. `kokkai run --scorer fast` takes minutes, and "
            "approximates BERT's scores closely. It is safe to interrupt this run."
        )
