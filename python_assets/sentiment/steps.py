"""The sentiment steps: train the model, distil the fast scorer, and score the speeches."""

from dataclasses import replace
from functools import partial

from python_assets.inference.registry import TRAINING_DATASETS
from python_assets.sentiment import distillation, scorers, training
from python_assets.sentiment.bert_scoring import BERT_SCORES
from python_assets.sentiment.samples import SPEECHES_TO_SCORE
from python_assets.sentiment.scoring import SENTIMENT_MODEL
from python_assets.sentiment.student import STUDENT_MODEL
from python_assets.steps.inputs import DatasetInput
from python_assets.steps.step import Step
from python_assets.storage.schemas.status import CURRENT_MODELS, VALIDATION_METRICS

_SCORER_INPUTS = (SPEECHES_TO_SCORE, scorers.SELECTION, SENTIMENT_MODEL)

STEPS = (
    Step(
        name="sentiment_model",
        description="BERT, fine-tuned on closing debates, with Table 1. Trained only when absent.",
        inputs=(*training.DEBATE_INPUTS, SPEECHES_TO_SCORE, scorers.SELECTION),
        outputs=(SENTIMENT_MODEL, *TRAINING_DATASETS),
        setting_keys=("encoder", "sentiment", "synthetic"),
        compute=training.ensure_model,
        part_name=SENTIMENT_MODEL.name,
    ),
    Step(
        name="fast_sentiment_model",
        description="The `fast` scorer, distilled from the sentiment model if it is selected.",
        inputs=(distillation.MEMBER_SPEECHES, *_SCORER_INPUTS),
        outputs=(STUDENT_MODEL, CURRENT_MODELS, VALIDATION_METRICS),
        setting_keys=("fast_scorer", "encoder.precision"),
        compute=distillation.ensure_student,
        part_name=STUDENT_MODEL.name,
    ),
    replace(
        BERT_SCORES,
        inputs=_SCORER_INPUTS,
        get_model_id=partial(scorers.get_model_id_if_selected, "bert"),
    ),
    replace(
        BERT_SCORES,
        name="fast_speech_sentiment",
        asset_name=BERT_SCORES.name,
        inputs=(*_SCORER_INPUTS, STUDENT_MODEL),
        setting_keys=(),
        get_model_id=partial(scorers.get_model_id_if_selected, "fast"),
        create_executor=scorers.create_student_executor,
    ),
    Step(
        name="published_sentiment_model",
        description="Record which model's scores are published.",
        asset_name=BERT_SCORES.name,
        inputs=(DatasetInput(BERT_SCORES.cache),),
        outputs=(CURRENT_MODELS,),
        compute=scorers.record_published_model,
        part_name=scorers.PUBLISHED_MODEL_NAME,
    ),
)
