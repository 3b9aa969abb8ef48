"""Bradley-Terry and the agreement of the scores, on simulated coders."""

from math import log, sqrt

import numpy as np
import pandas as pd
import pytest

from python_assets.analyses.coding import agreement, bradley_terry
from python_assets.analyses.coding.results import evaluate_study
from python_assets.core.errors import InsufficientDataError
from tests.validation.simulated_coders import make_study, simulate_answers


def test_fit_scores_without_prior_gives_log_odds_of_winning():
    fitted = bradley_terry.fit_scores(list("aaab"), list("bbba"), prior_comparisons=0)
    assert list(fitted["coder_score"]) == pytest.approx([log(3) / 2, -log(3) / 2])
    assert list(fitted["coder_score_error"]) == pytest.approx([sqrt(1 / 3 + 1) / 2] * 2, abs=1e-4)


def test_fit_scores_needs_prior_if_a_speech_always_wins():
    with pytest.raises(InsufficientDataError, match="prior_comparisons"):
        bradley_terry.fit_scores(list("aab"), list("bcc"), prior_comparisons=0)
    a, b, c = bradley_terry.fit_scores(list("aab"), list("bcc"), prior_comparisons=1)["coder_score"]
    assert (b, c) == pytest.approx((0, -a), abs=1e-6)
    # At the maximum, a's expected wins equal its observed wins: two, plus half a tie.
    assert sum(1 / (1 + np.exp(other - a)) for other in (b, c, 0)) == pytest.approx(2.5)


def make_scores(study):
    """Return a perfect sentiment score, and a dictionary score that is noise."""
    levels = pd.Series({s.speech_id: s.level for s in study.speeches if not s.stance}, dtype=float)
    noise = np.random.default_rng(0).uniform(-1, 1, len(levels))
    return pd.DataFrame({"sentiment_score": levels, "dictionary_score": noise})


def test_paper_design_distinguishes_true_score_from_noise():
    study, truth = make_study()
    speeches, _, metrics, reason = evaluate_study(
        study, simulate_answers(study, truth), make_scores(study), 1
    )
    assert reason is None
    assert set(speeches["n_comparisons"]) == {12}
    assert set(speeches["coder_kind"]) == set(metrics["coder_kind"]) == {"simulated"}
    errors = (speeches["coder_score"] - speeches["speech_id"].map(truth)).abs()
    assert (errors < 1.96 * speeches["coder_score_error"]).mean() > 0.88

    actual = metrics.set_index(["measure", "metric"])
    assert actual.loc[("sentiment", "pearson"), "n"] == 110
    assert actual.loc[("sentiment", "pearson"), "value"] > 0.8
    assert actual.loc[("sentiment_vs_dictionary", "accuracy_gain"), "ci_low"] > 0.15
    assert actual.loc[("coders", "stance_auc"), "value"] > 0.95
    for metric, chance in (("pearson", 0), ("choice_accuracy", 0.5)):
        assert actual.loc[("dictionary", metric), "value"] == pytest.approx(chance, abs=0.15)


def test_maximum_likelihood_fails_with_12_comparisons_per_speech():
    study, truth = make_study()
    results = evaluate_study(study, simulate_answers(study, truth), make_scores(study), prior=0)
    assert "always won or always lost" in results.reason


def test_single_coder_gives_choice_metrics_but_no_coder_scores():
    study, truth = make_study(coders=1)
    speeches, _, metrics, reason = evaluate_study(
        study, simulate_answers(study, truth), make_scores(study), 1
    )
    assert "65 groups" in reason
    assert speeches["coder_score"].isna().all()
    sentiment_metrics = metrics[metrics["measure"] == "sentiment"]
    assert list(sentiment_metrics["metric"]) == ["choice_accuracy", "choice_auc"]
    assert sentiment_metrics["ci_low"].isna().all()


def test_metrics_use_same_answered_pairs_and_count_ties_as_half():
    speeches = pd.DataFrame(
        {"sentiment_score": [90, 10, 10, 50], "dictionary_score": [-1, 0, 1, None]}, list("wxyz")
    ).assign(coder_score=np.nan, stance=None)
    answers = pd.DataFrame(
        [(1, "w", "x", "A"), (1, "x", "y", "B"), (1, "z", "w", "A"), (1, "y", "w", None)],
        columns=["coder", "speech_a", "speech_b", "choice"],
    )
    rows = agreement.compute_metrics(speeches, answers)
    actual = {
        row["measure"]: (row["value"], row["n"]) for row in rows if "accuracy" in row["metric"]
    }
    assert actual == {
        "sentiment": (0.75, 2),
        "dictionary": (0.5, 2),
        "sentiment_vs_dictionary": (0.25, 2),
    }
