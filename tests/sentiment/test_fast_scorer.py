"""`--scorer fast`, on the generated parliament."""

import json
import logging
import shutil

import pandas as pd
import pytest

from python_assets.core.errors import UserError
from python_assets.inference.registry import get_current_model, set_current_model
from python_assets.pipeline import STEPS
from python_assets.sentiment import bert_scoring, distillation, scorers
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.sentiment.scorer_selection import SELECTION_FILE, select_scorer
from python_assets.sentiment.scoring import SENTIMENT_MODEL
from python_assets.sentiment.student import STUDENT_MODEL
from python_assets.sentiment.training import DEBATE_INPUTS
from python_assets.steps.context import StepContext
from python_assets.warehouse.dbt_build import build_models
from tests.cli import query_warehouse, run_kokkai
from tests.responses import encode_json, make_meeting, make_meeting_response

NEW_TEXT = "この計画は高く評価できます。"


def read_published_scores(root):
    rows = query_warehouse(root, "from speech_sentiment order by speech_id")
    return pd.DataFrame(rows).set_index("speech_id")


def run_distillation(home):
    return STEPS["fast_sentiment_model"].run(home).artifacts[STUDENT_MODEL]


def test_fast_scorer_approximates_bert_and_stays_selected_until_changed(scored_copy, tmp_path):
    root, teacher = scored_copy.root, read_published_scores(scored_copy.root)
    run_kokkai(root, "run", "--scorer", "fast", KOKKAI_FAST_SCORER__TEACHING_SPEECHES="300")
    student = read_published_scores(root)
    [model_id] = student["model_id"].unique()
    assert model_id.startswith("fast_sentiment-")
    assert student.index.equals(teacher.index)
    assert student["score"].corr(teacher["score"]) > 0.92
    [reported] = query_warehouse(
        root,
        "from validation_metrics "
        "where measure = 'fast_sentiment' and subset = 'speech' and metric = 'correlation'",
    )
    assert reported["value"] > 0.92
    assert reported["n"] + get_current_model(root / STUDENT_MODEL.path).card["taught_with"] == 353

    (tmp_path / "new.json").write_bytes(
        encode_json(make_meeting_response(make_meeting([NEW_TEXT])))
    )
    run_kokkai(root, "import", tmp_path / "new.json")
    stored_count = len(SPEECH_SENTIMENT.read(scored_copy))
    run_kokkai(root, "run")
    assert len(SPEECH_SENTIMENT.read(scored_copy)) == stored_count + 1
    updated = read_published_scores(root)
    assert set(updated["model_id"]) == {model_id}
    (tmp_path / "texts.jsonl").write_text(json.dumps({"text": NEW_TEXT}))
    row = json.loads(run_kokkai(root, "score", tmp_path / "texts.jsonl").stdout)
    assert [row["score"]] == updated.drop(student.index)["score"].tolist()

    run_kokkai(root, "run", "--scorer", "bert")
    assert read_published_scores(root).loc[teacher.index].equals(teacher)
    assert query_warehouse(root, "from build_info where contains(value, 'fast_sentiment')") == []


def test_load_scorer_rejects_missing_or_unknown_scorer(scored_home):
    with pytest.raises(UserError, match="kokkai run --scorer fast"):
        scorers.load_scorer(scored_home, "fast")
    with pytest.raises(UserError, match="must be bert or fast; got 'quick'"):
        scorers.load_scorer(scored_home, "quick")


def test_warn_if_slow_counts_only_unscored_speeches(scored_copy, monkeypatch, caplog):
    build_models(scored_copy, "input_speeches_to_score", *(i.name for i in DEBATE_INPUTS))
    monkeypatch.setattr(bert_scoring, "MIN_WARNING_TEXTS", 1)
    monkeypatch.setattr(bert_scoring, "BERT_BASE_RATE", 0.01)
    monkeypatch.setattr("python_assets.inference.backends.select_device", lambda _: "cpu")
    with caplog.at_level(logging.WARNING):
        bert_scoring.warn_if_slow(StepContext(STEPS["sentiment_model"], scored_copy))
        assert caplog.text == ""
        bert_scoring.warn_if_slow(StepContext(STEPS["sentiment_model"], scored_copy, retrain=True))
    assert "hours" in caplog.text
    assert "--scorer fast" in caplog.text


def test_distillation_repeats_for_a_new_teacher_and_requires_enough_speeches(
    scored_copy, monkeypatch
):
    home, teacher = scored_copy, get_current_model(scored_copy.root / SENTIMENT_MODEL.path)
    build_models(home, "input_speeches_to_score")
    select_scorer(home.root / SELECTION_FILE, "fast")
    first = run_distillation(home)
    assert run_distillation(home) == first

    shutil.copytree(teacher.directory, teacher.directory.with_name("sentiment-other"))
    set_current_model(teacher.directory.parent, "sentiment-other")
    with pytest.raises(UserError, match="no fast scorer yet"):
        scorers.load_scorer(home)
    with monkeypatch.context() as patch, pytest.raises(UserError, match="--scorer bert"):
        patch.setattr(distillation, "MIN_TRAINING_TEXTS", 10_000)
        run_distillation(home)
    second = run_distillation(home)
    assert (second.card["teacher"], second.model_id != first.model_id) == ("sentiment-other", True)
