"""Training and scoring through the CLI, on the generated parliament."""

import json
from itertools import count

import pandas as pd
import pytest

from python_assets.core import files
from python_assets.inference import encoder_executor
from python_assets.inference.registry import get_current_model
from python_assets.pipeline import STEPS
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.sentiment.scoring import SENTIMENT_MODEL, BertScorer
from python_assets.storage.home import Home
from python_assets.warehouse import build_database
from python_assets.warehouse.dbt_build import build_models
from tests.cli import query_warehouse, run_kokkai
from tests.responses import encode_json, make_meeting, make_meeting_response

MODEL_ID_QUERY = "select distinct model_id from speech_sentiment"


def test_debates_and_scores_match_the_generators_ground_truth(scored_home, parliament):
    truth = pd.read_parquet(parliament.speech_truth).set_index("speech_id")
    debates = {
        row["speech_id"]: row["stance"] for row in query_warehouse(scored_home.root, "from debates")
    }
    assert debates == truth["stance"].dropna().to_dict()
    panel = pd.DataFrame(query_warehouse(scored_home.root, "from speech_panel")).set_index(
        "speech_id"
    )
    assert set(panel.index) == set(truth.index[truth["role"] == "member"])
    assert panel["sentiment_score"].between(0, 100).all()
    assert panel["sentiment_score"].corr(truth["sentiment"]) > 0.4


def test_validation_metrics_contain_table_1(scored_home):
    rows = query_warehouse(scored_home.root, "from validation_metrics where metric = 'macro_f1'")
    sizes = {row["subset"]: row["n"] for row in rows if row["measure"] == "sentiment"}
    [test_split] = query_warehouse(
        scored_home.root, "select count(*) as n from debates where split = 'test'"
    )
    assert {sizes[f"test_{part}"] for part in ("first", "middle", "last", "whole")} == {
        test_split["n"]
    }
    assert sum(n for subset, n in sizes.items() if subset.endswith("0s")) == test_split["n"]
    assert sizes["train_dev_middle"] > test_split["n"]
    comparisons = ("baseline_ngrams", "baseline_party", "baseline_party_government", "minus_ngrams")
    assert {row["measure"] for row in rows if row["subset"] == "test_middle"} == {
        "sentiment",
        *(f"sentiment_{name}" for name in comparisons),
    }


def test_score_command_matches_the_stored_score_of_the_same_speech(scored_home, tmp_path):
    [speech] = query_warehouse(
        scored_home.root, "from speeches join speech_sentiment using (speech_id) limit 1"
    )
    table = pd.DataFrame(
        {"番号": ["007", "008"], "Text": [f"○森野委員　{speech['text']}", "（拍手）"]}
    )
    table.to_csv(tmp_path / "texts.csv", index=False, encoding="cp932", sep=";")
    output = run_kokkai(scored_home.root, "score", tmp_path / "texts.csv", "--explain").stdout
    rows = [json.loads(line) for line in output.splitlines()]
    assert [(row["番号"], row["score"], len(row["sentences"])) for row in rows] == [
        ("007", pytest.approx(speech["score"]), speech["text"].count("。")),
        ("008", None, 0),
    ]
    (tmp_path / "texts.jsonl").write_text('{"text": "はい。"}\n\n{"body": "いいえ。"}\n')
    assert (
        "line 3" in run_kokkai(scored_home.root, "score", tmp_path / "texts.jsonl", ok=False).stderr
    )


def test_scoring_resumes_and_rescores_for_a_new_precision(scored_copy, monkeypatch):
    home, step = scored_copy, STEPS["speech_sentiment"]
    expected = SPEECH_SENTIMENT.read(home).sort_by("text_hash")
    text_count = expected["text_hash"].drop_null().length()
    files.remove_path(SPEECH_SENTIMENT.get_directory(home))
    build_models(home, "input_speeches_to_score")
    monkeypatch.setattr(encoder_executor, "SHARD_CHARACTERS", 10_000)
    score, calls = BertScorer.score, count()

    def raise_on_fourth_shard(self, speeches):
        if next(calls) == 3:
            raise KeyboardInterrupt
        return score(self, speeches)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(BertScorer, "score", raise_on_fourth_shard)
        step.run(home)
    saved_count = len(SPEECH_SENTIMENT.read(home))
    assert 0 < saved_count < text_count
    resumed = step.run(home)
    assert (resumed.reused_count, resumed.computed_count) == (saved_count, text_count - saved_count)
    assert SPEECH_SENTIMENT.read(home).sort_by("text_hash") == expected

    def score_by_precision(self, speeches):
        return [float(self._settings.precision == "fp32")] * len(speeches)

    monkeypatch.setenv("KOKKAI_ENCODER__PRECISION", "fp32")
    monkeypatch.setattr(BertScorer, "score", score_by_precision)
    assert step.run(Home.open(home.root)).computed_count == text_count
    build_models(home, "speech_sentiment")
    assert set(build_database.query(home, "from speech_sentiment")["score"]) == {1}


def test_run_scores_new_speeches_and_retrains_only_on_request(scored_copy, tmp_path):
    root, analyses = scored_copy.root, "select value from build_info where key = 'analyses'"
    unscored = "select count(*) as n from speech_panel where sentiment_score is null"
    first_model = query_warehouse(root, MODEL_ID_QUERY)
    (tmp_path / "new.json").write_bytes(
        encode_json(make_meeting_response(make_meeting(["新しい質問です。"])))
    )
    run_kokkai(root, "import", tmp_path / "new.json")

    run_kokkai(root, "run", "--until", "warehouse")
    assert (query_warehouse(root, unscored), query_warehouse(root, analyses)) == (
        [{"n": 1}],
        [{"value": "outdated"}],
    )

    stored_count = len(SPEECH_SENTIMENT.read(scored_copy))
    assert "--retrain" in run_kokkai(root, "run", KOKKAI_SENTIMENT__SEED="1").stderr
    assert len(SPEECH_SENTIMENT.read(scored_copy)) == stored_count + 1
    assert (query_warehouse(root, unscored), query_warehouse(root, analyses)) == (
        [{"n": 0}],
        [{"value": "current"}],
    )
    assert query_warehouse(root, MODEL_ID_QUERY) == first_model

    output = run_kokkai(root, "run", "--retrain", KOKKAI_SENTIMENT__METHOD="paper").stderr
    assert "Scoring: 100%|" in output
    model = get_current_model(root / SENTIMENT_MODEL.path)
    assert first_model != query_warehouse(root, MODEL_ID_QUERY) == [{"model_id": model.model_id}]
    paper_debates = """select speech_id from debates join speech_panel using (speech_id)
        where rule = 'paper' and meeting_kind = 'standing'
        and year(speech_date) between 1955 and 2021"""
    assert not (model.directory / "ngrams.parquet").exists()
    trained_ids = {speech for split in model.card["debates"].values() for speech in split}
    assert trained_ids == {row["speech_id"] for row in query_warehouse(root, paper_debates)}


def test_run_without_debates_records_the_reason_and_publishes_speeches(home, tmp_path):
    (tmp_path / "one.json").write_bytes(
        encode_json(make_meeting_response(make_meeting(["質問です。"])))
    )
    run_kokkai(home.root, "import", tmp_path / "one.json")
    assert "kokkai fetch --debates" in run_kokkai(home.root, "run").stderr
    statuses = query_warehouse(home.root, "from analysis_status")
    assert "sentiment" in {row["analysis"] for row in statuses}
    assert all(row["reason"] and not row["is_done"] for row in statuses)
    assert query_warehouse(home.root, "select text, party from speeches") == [
        {"text": "質問です。", "party": "公明党"}
    ]
