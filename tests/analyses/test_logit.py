import numpy as np
import pytest
from scipy import optimize, special, stats

from python_assets.analyses.studies.logit import fit_logit, is_separated
from python_assets.core.errors import InsufficientDataError


def make_members(outcomes, **terms):
    return [
        {"has_acted": outcome} | {term: values[row] for term, values in terms.items()}
        for row, outcome in enumerate(outcomes)
    ]


@pytest.mark.parametrize("cells", [(9, 0, 0, 6), (7, 3, 0, 5), (12, 4, 3, 6)])
def test_firth_estimate_matches_closed_form_for_2x2_table(cells):
    sample = make_members(np.repeat([0, 1, 0, 1], cells), x=np.repeat([0, 0, 1, 1], cells))
    slope, intercept = fit_logit(sample, ["x"], "firth").coefficients
    a, b, c, d = np.array(cells) + 0.5
    assert intercept["estimate"] == pytest.approx(np.log(b / a), abs=1e-6)
    assert slope["estimate"] == pytest.approx(np.log(a * d / (b * c)), abs=1e-6)
    assert slope["is_separated"] == (0 in cells)


def test_separated_sample_uses_penalised_likelihood_interval_and_test():
    rng = np.random.default_rng(0)
    score, seniority = rng.uniform(10, 90, 33), rng.integers(1, 9, 33)
    outcomes = score > 70
    x = np.column_stack([score, seniority, np.ones(33)])

    def compute_likelihood(beta):
        p = special.expit(x @ beta)
        information = x.T * (p * (1 - p)) @ x
        return stats.bernoulli.logpmf(outcomes, p).sum() + np.linalg.slogdet(information)[1] / 2

    def compute_deviance(slope):
        options = {"method": "Nelder-Mead", "options": {"xatol": 1e-7, "fatol": 1e-10}}
        result = optimize.minimize(
            lambda b: -compute_likelihood([slope, *b]), [0.1, -70 * slope], **options
        )
        return 2 * (compute_likelihood([row["estimate"] for row in fitted]) + result.fun)

    fitted = fit_logit(
        make_members(outcomes, score=score, seniority=seniority), ["score", "seniority"]
    ).coefficients
    row = fitted[0]
    assert row["estimator"] == "firth"
    assert compute_deviance(row["estimate"]) == pytest.approx(0, abs=1e-6)
    assert compute_deviance(row["ci_low"]) == pytest.approx(3.841459, abs=1e-4)
    assert row["p_value"] == pytest.approx(stats.chi2.sf(compute_deviance(0), 1), rel=1e-4)
    assert 0 < row["ci_low"] < row["estimate"] < row["ci_high"]


def test_p_value_is_invariant_to_score_scale():
    rng = np.random.default_rng(0)
    score, outcomes = rng.normal(size=20), rng.random(20) < 0.5
    wide, narrow = (
        fit_logit(make_members(outcomes, score=50 + spread * score), ["score"]).coefficients[0]
        for spread in (10, 1e-4)
    )
    assert narrow["estimate"] == pytest.approx(wide["estimate"] * 1e5)
    assert narrow["p_value"] == pytest.approx(wide["p_value"])


@pytest.mark.parametrize(
    ("outcomes", "first", "second", "expected"),
    [
        ([0, 0, 1, 1], [1, 2, 3, 4], [0, 1, 0, 1], True),
        ([0, 0, 1, 1, 0, 1], [1, 2, 2, 3, 2, 2], [0, 0, 0, 0, 1, 1], True),
        # Neither term separates alone, and their sum does.
        ([0, 0, 0, 1, 1, 1], [0, 3, 1, 1, 4, 2], [3, 0, 1, 4, 1, 2], True),
        ([0, 1, 1, 0], [0, 0, 1, 1], [0, 1, 0, 1], False),
    ],
)
@pytest.mark.parametrize("scale", [1e-4, 1e4])
def test_is_separated_is_invariant_to_scale(outcomes, first, second, expected, scale):
    x = np.column_stack([np.array(first) * scale, second, np.ones(len(outcomes))])
    assert is_separated(x, np.array(outcomes)) == expected


@pytest.mark.parametrize(
    ("outcomes", "x", "estimator", "message"),
    [
        ([0, 1], [1, 2], "auto", "too few"),
        ([], [], "auto", "too few"),
        ([0, 0, 0, 0], [1, 2, 3, 4], "auto", "None of the 4"),
        ([0, 1, 0, 1], [2, 2, 2, 2], "auto", "constant"),
        ([0, 0, 1, 1], [1, 2, 3, 4], "logit", "no finite estimate"),
    ],
)
def test_fit_logit_rejects_unidentified_model(outcomes, x, estimator, message):
    with pytest.raises(InsufficientDataError, match=message):
        fit_logit(make_members(outcomes, x=x), ["x"], estimator)


@pytest.mark.long
@pytest.mark.parametrize("slope", [0.07, 0.2])
def test_intervals_cover_true_slope_at_paper_sample_size(slope):
    rng, is_covered, separated = np.random.default_rng(0), [], 0
    for _ in range(200):
        terms = {
            "score": rng.uniform(10, 90, 33),
            "seniority": rng.integers(1, 9, 33),
            "strength": rng.uniform(0.7, 1.2, 33),
        }
        outcomes = rng.random(33) < special.expit(-1 + slope * (terms["score"] - 50))
        row = fit_logit(make_members(outcomes, **terms), list(terms)).coefficients[0]
        is_covered.append(row["ci_low"] < slope < row["ci_high"])
        separated += row["is_separated"]
    print(f"slope {slope}: {sum(is_covered)} of 200 intervals cover it; {separated} are separated")
    assert np.mean(is_covered) >= 0.9
