"""A whole study with simulated coders and a dictionary, on the generated parliament."""

import pandas as pd
import pytest

from python_assets.analyses.coding.study import read_study, save_study
from python_assets.analyses.validation.datasets import CODING_METRICS, DICTIONARY_WORDS
from python_assets.charts.output import FIGURES
from python_assets.core import files, hashing
from python_assets.pipeline import STEPS
from python_assets.storage.schemas.status import ANALYSIS_STATUS
from tests.cli import query_warehouse, run_kokkai
from tests.validation.simulated_coders import make_study, simulate_answers, write_answers

DICTIONARY = (
    "評価:ひょうか:名詞:0.9\n期待:きたい:名詞:0.7\n問題:もんだい:名詞:-0.8\n政府:せいふ:名詞:-0.1\n"
)


def prepare_study(home, parliament, directory):
    """Draw a study, import noisy answers based on the true sentiment, and add a dictionary."""
    pages = run_kokkai(home.root, "coding", "draw", "--allow-fewer").stdout.splitlines()
    assert len(pages) == 12
    study = read_study(home, "main")
    speeches = pd.read_parquet(parliament.speech_truth).set_index("speech_id")
    true_scores = speeches["stance"].map({"pro": 90, "con": 10}).fillna(speeches["sentiment"]) / 10
    answers = write_answers(directory / "answers.csv", study, simulate_answers(study, true_scores))
    run_kokkai(home.root, "coding", "import", answers)
    (directory / "pn_ja.dic").write_text(DICTIONARY, "cp932")
    run_kokkai(home.root, "dictionary", directory / "pn_ja.dic")
    return study


def test_answers_produce_labelled_figure_that_is_removed_with_the_study(
    scored_copy, parliament, tmp_path
):
    home = scored_copy
    prepare_study(home, parliament, tmp_path)
    save_study(home, make_study(name="unanswered")[0])
    assert [STEPS["coding_study"].run(home).computed_count for _ in range(2)] == [1, 0]
    metrics = CODING_METRICS.read(home).to_pandas().set_index(["measure", "metric"])
    assert metrics.loc[("coders", "stance_auc"), "value"] > 0.9
    reasons = ANALYSIS_STATUS.read(home).to_pandas().set_index("analysis")["reason"]
    assert "no answers yet" in reasons["coding study unanswered (Figure 3)"]
    [png] = STEPS["coding_figures"].run(home).artifacts[FIGURES]
    assert "SIMULATED coders" in png.with_suffix(".svg").read_text()
    first, second = (STEPS["dictionary_matches"].run(home) for _ in range(2))
    assert (first.reused_count, second.computed_count) == (0, 0)
    assert second.reused_count == first.computed_count > 100
    STEPS["dictionary_words"].run(home)
    assert len(DICTIONARY_WORDS.read(home)) == 4

    files.remove_path(home.raw / "coding")
    files.remove_path(home.raw / "dictionary")
    for name in ("coding_study", "dictionary_matches", "dictionary_words"):
        STEPS[name].run(home)
    assert STEPS["coding_figures"].run(home).artifacts[FIGURES] == []
    assert not png.exists()
    assert len(CODING_METRICS.read(home)) == len(DICTIONARY_WORDS.read(home)) == 0


@pytest.mark.long
def test_study_is_published_and_survives_retraining(scored_copy, parliament, tmp_path):
    home = scored_copy
    study = prepare_study(home, parliament, tmp_path)
    raw_digest = hashing.hash_file_metadata(home.raw)
    query = "from coding_speeches where level is not null"
    run_kokkai(home.root, "run")
    before = pd.DataFrame(query_warehouse(home.root, query))
    assert before["sentiment_score"].equals(before["drawn_score"])
    assert {row["measure"] for row in query_warehouse(home.root, "from coding_metrics")} == {
        "sentiment",
        "dictionary",
        "sentiment_vs_dictionary",
        "coders",
    }
    answers = query_warehouse(home.root, "from coding_answers where choice is not null")
    assert len(answers) == len(study.pairs)

    run_kokkai(home.root, "run", "--retrain", KOKKAI_SENTIMENT__MAX_EPOCHS="1")
    after = pd.DataFrame(query_warehouse(home.root, query))
    assert not after["sentiment_score"].equals(before["sentiment_score"])
    assert after[["drawn_score", "coder_score"]].equals(before[["drawn_score", "coder_score"]])
    assert hashing.hash_file_metadata(home.raw) == raw_digest
