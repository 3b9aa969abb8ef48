"""Distilling the fast scorer from the home's BERT scorer, and measuring their agreement."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.core.logging import log
from python_assets.inference import registry
from python_assets.sentiment.bert_scoring import BERT_SCORES
from python_assets.sentiment.samples import build_sample_query
from python_assets.sentiment.scorers import is_selected
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer
from python_assets.sentiment.student import STUDENT_MODEL, Student, fit_student, get_current_student
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import DbtModel

MIN_TRAINING_TEXTS = 50
MIN_CORRELATION = 0.92
TEST_SHARE = 0.15
MAX_MEMBER_YEARS, SPEECHES_PER_MEMBER_YEAR = 40, 30

# Ordered by descending text_hash, so that it rarely overlaps the training sample.
_MEMBER_YEAR_QUERY = f"""
    with member_speeches as (
        select distinct legislator_id || year(speech_date) as member_year, text_hash
        from input_attributed_speeches
    ), selected as (
        select member_year from member_speeches
        group by member_year having count(*) >= {SPEECHES_PER_MEMBER_YEAR}
        order by md5(member_year) limit least({MAX_MEMBER_YEARS}, ?)
    )
    select * from member_speeches semi join selected using (member_year)
    qualify row_number() over (partition by member_year order by text_hash desc)
        <= {SPEECHES_PER_MEMBER_YEAR}
"""
MEMBER_SPEECHES = DbtModel(
    "input_attributed_speeches",
    "legislator_id, speech_date, text_hash",
    where="role = 'member' and origin != 'search' and legislator_id is not null",
)


def ensure_student(context: StepContext) -> Outputs:
    """Distil a student if the fast scorer is selected and the current teacher has none."""
    teacher = registry.get_current_model(context.get_path(SENTIMENT_MODEL))
    if teacher is None or not is_selected(context, "fast"):
        return {}
    model_root, config = context.get_path(STUDENT_MODEL), context.settings.fast_scorer.model_dump()
    is_absent = get_current_student(model_root, teacher) is None
    distill = partial(_distill, context, teacher)
    student = registry.train_if_absent(model_root, config, distill, retrain=is_absent)
    metrics = {(row["subset"], row["metric"]): row["value"] for row in student.card["metrics"]}
    correlation = metrics["speech", "correlation"]
    if correlation is not None and correlation < MIN_CORRELATION:
        log.warning(
            f"The fast scorer's correlation with BERT is only {correlation:.2f}, with "
            f"{student.card['taught_with']:,} training speeches. Use `--scorer bert`, or raise "
            "`fast_scorer.teaching_speeches` and use `--retrain`."
        )
    return registry.create_model_outputs(STUDENT_MODEL, student)


def _distill(context: StepContext, teacher: registry.SavedModel, directory: Path) -> dict[str, Any]:
    training_count = context.settings.fast_scorer.teaching_speeches
    sample = context.query(build_sample_query(round(training_count / (1 - TEST_SHARE))))
    # A small home keeps most of its texts for training.
    member_years = context.query(_MEMBER_YEAR_QUERY, [len(sample) // 4 // SPEECHES_PER_MEMBER_YEAR])
    scorer = BertScorer(teacher.directory, context.settings.encoder)
    texts = _score_with_teacher(context, scorer, {*sample["text_hash"], *member_years["text_hash"]})
    sampled = texts[texts.index.isin(sample["text_hash"])]
    test = sampled.iloc[: int(len(sampled) * TEST_SHARE)]
    train = sampled.drop([*test.index, *member_years["text_hash"]], errors="ignore")
    if len(train) < MIN_TRAINING_TEXTS:
        raise InsufficientDataError(
            f"The fast scorer needs {MIN_TRAINING_TEXTS} training speeches; got {len(train)}. "
            "Use `kokkai run --scorer bert`, which is fast enough at this size."
        )
    fit_student(directory, scorer, list(train["prepared"]), train["teacher"].to_numpy())
    texts["student"] = Student(directory).score_prepared(list(texts["prepared"]))
    scores = texts[["teacher", "student"]]
    means = member_years.join(scores, on="text_hash").groupby("member_year")[list(scores)].mean()
    metrics = _measure_agreement("speech", scores.loc[test.index])
    metrics += _measure_agreement("member_year", means)
    return {"teacher": teacher.model_id, "taught_with": len(train), "metrics": metrics}


def _score_with_teacher(context: StepContext, scorer: BertScorer, hashes: set[int]) -> pd.DataFrame:
    """Return `prepared` and `teacher` by text hash. `--scorer bert` reuses the cached scores."""
    step = replace(BERT_SCORES, progress_label="Scoring with the teacher").select_texts(hashes)
    rows = step.fill_and_read(context).to_pandas().dropna(subset="score").set_index("text_hash")
    speeches = context.read_speech_texts(step.text_query)
    prepared = [scorer.preprocessor.preprocess(speeches[text_hash]) for text_hash in rows.index]
    return pd.DataFrame({"teacher": rows["score"], "prepared": prepared})


def _measure_agreement(subset: str, scores: pd.DataFrame) -> list[dict[str, Any]]:
    values: dict[str, float | None] = dict.fromkeys(("correlation", "slope", "mean_abs_error"))
    if len(scores) > 2 and (scores.std() > 0).all():
        values = {
            "correlation": scores["student"].corr(scores["teacher"]),
            # A slope below 1 shrinks the teacher's differences between members or years.
            "slope": np.polyfit(scores["teacher"], scores["student"], 1)[0],
            "mean_abs_error": (scores["student"] - scores["teacher"]).abs().mean(),
        }
    labels = {"measure": STUDENT_MODEL.name, "subset": subset, "n": len(scores)}
    return [labels | {"metric": name, "value": value} for name, value in values.items()]
