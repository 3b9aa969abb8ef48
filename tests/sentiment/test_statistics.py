"""The n-gram model, the blend, the baselines and the confound tests, on constructed inputs."""

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from python_assets.sentiment import confounds
from python_assets.sentiment.baselines import compute_baseline_scores
from python_assets.sentiment.blend import fit_blend
from python_assets.sentiment.ngrams import NgramModel
from python_assets.sentiment.validation import compute_metrics


def test_ngram_model_learns_discriminative_words_and_reloads(tmp_path):
    texts = [f"第{n}条は{word}。" for n in range(6) for word in ("見事です", "粗末です")]
    model = NgramModel.fit(texts, np.array([True, False] * 6))
    model.save(tmp_path)
    new_texts = ["港は見事だ", "港は粗末だ", "xyz"]
    good, bad, unknown = NgramModel.load(tmp_path).compute_log_odds(new_texts)
    assert good > unknown == 0 > bad
    assert [good, bad, unknown] == list(model.compute_log_odds(new_texts))


def test_fit_blend_calibrates_and_ignores_a_noise_component():
    rng = np.random.default_rng(0)
    truth, noise = rng.normal(-1, 2, 5000), rng.normal(size=5000)
    is_pro = rng.random(5000) < expit(truth)
    overconfident = 4 * truth + 3
    blend = fit_blend(overconfident, noise, is_pro)
    assert np.abs(expit(blend.compute_log_odds(overconfident, noise)) - expit(truth)).mean() < 0.02


def test_fit_blend_averages_components_given_one_stance():
    blend = fit_blend(np.array([1.0, 2.0]), np.array([0.0, 1.0]), np.array([True, True]))
    assert blend.compute_log_odds(np.array([3.0]), np.array([1.0])) == [2.0]


def test_party_baseline_has_chance_auc_within_party():
    debates = pd.DataFrame(
        [("青", True, "pro")] * 6
        + [("青", False, "con"), ("青", False, "pro"), ("赤", False, "pro")]
        + [("赤", False, "con")] * 7,
        columns=["party", "is_government", "stance"],
    ).assign(middle="同じ文です。")
    scores = compute_baseline_scores(debates, debates)
    assert compute_metrics(list(debates["stance"]), list(scores["party"]))["auc"] == 7 / 8
    assert confounds.compute_auc_within(debates, scores["party"], ["party"]) == 0.5
    assert confounds.compute_auc_within(debates, scores["party_government"], ["party"]) == 10 / 14
    keys = ["party", "is_government"]
    assert confounds.compute_auc_within(debates, scores["party_government"], keys) == 0.5
    assert confounds.compute_auc_within(debates[:6], scores["party"][:6], keys) is None
    assert compute_baseline_scores(debates, debates[:1].assign(party="緑"))["party"] == [50]
    assert confounds.list_two_sided_parties(debates[4:]) == ["青"]


def test_paired_differences_match_scikit_learn_and_resample_clusters():
    rng = np.random.default_rng(0)
    is_pro = np.arange(120) % 3 == 0
    debates = pd.DataFrame({"stance": np.where(is_pro, "pro", "con"), "cluster": range(120)})
    accurate, noisy = (np.round(30 + 40 * is_pro + rng.normal(0, sd, 120)) for sd in (15, 45))
    differences = confounds.compute_paired_differences(debates, accurate, noisy)
    model_metrics, baseline_metrics = (
        compute_metrics(list(debates["stance"]), list(scores)) for scores in (accurate, noisy)
    )
    for name in ("auc", "macro_f1"):
        assert differences[name] == pytest.approx(model_metrics[name] - baseline_metrics[name])
        assert (
            0 < differences[f"{name}_ci_low"] < differences[name] < differences[f"{name}_ci_high"]
        )
    # Duplicates within a cluster do not narrow the intervals.
    duplicated = pd.concat([debates] * 4), np.tile(accurate, 4), np.tile(noisy, 4)
    assert confounds.compute_paired_differences(*duplicated) == pytest.approx(differences)


def test_fit_blend_never_returns_a_negative_weight():
    is_pro, rising = np.array([False, False, True, True]), np.arange(4.0)
    blend = fit_blend(-rising, rising, is_pro)
    assert blend.encoder == 0 < blend.ngrams
    assert fit_blend(-rising, -rising, is_pro) == (0.5, 0.5, 0.0)
