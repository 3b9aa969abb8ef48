import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from python_assets.analyses.regressions.designs import CHECKS, DESIGNS, PAPER
from python_assets.analyses.regressions.estimates import estimate_regression
from python_assets.analyses.regressions.fixed_effects import fit_fixed_effects
from python_assets.settings.regressions import RegressionSettings

TERMS = ["seniority", "electoral_time", "legislative_time", "electoral_strength"]
ALL_LOWER, SNTV, *_, NATIONAL = DESIGNS


@pytest.fixture
def panel():
    """Unbalanced, with one singleton and errors that are correlated within a legislator."""
    rng = np.random.default_rng(0)
    legislator = np.repeat(np.arange(35), [1, *rng.integers(3, 20, 34)])
    n = len(legislator)
    panel = pd.DataFrame(
        {
            "legislator_id": [f"p{number}" for number in legislator],
            "n_speeches": 1,
            "house": "lower",
            "tier": "sntv",
            "is_government": True,
            "is_complete": np.arange(n) % 4 > 0,
            "is_debate": np.arange(n) % 7 == 3,
            "decade": rng.integers(197, 200, n),
            "prime_minister": rng.choice(list("ABCDEF"), n),
            "seniority": rng.integers(1, 5, n) + legislator % 5,
            "electoral_time": rng.uniform(0, 4, n),
            "legislative_time": rng.uniform(0, 6, n),
            "electoral_strength": rng.uniform(0.6, 1.3, n),
        }
    )
    slopes = rng.normal(2, 1, 35)[legislator]
    panel["sentiment_score"] = legislator + slopes * panel.electoral_time + rng.normal(0, 5, n)
    return panel


def estimate_terms(panel, design=SNTV, specification=PAPER):
    results = estimate_regression(panel, design, "government", RegressionSettings(), specification)
    return {row["term"]: row for row in results}


@pytest.mark.parametrize(
    ("check", "dummies"),
    [
        (None, ""),
        ("decade_effects", "+ C(decade)"),
        ("prime_minister_effects", "+ C(prime_minister)"),
        ("without_debates", ""),
    ],
)
def test_estimates_match_ols_with_legislator_dummies(panel, check, dummies):
    rng = np.random.default_rng(1)
    panel = panel.loc[panel.index.repeat(rng.integers(1, 6, len(panel)))]
    panel["sentiment_score"] += rng.normal(0, 9, len(panel))
    aggregations = {"n_speeches": "sum", "sentiment_score": "mean"}
    cells = panel.groupby(level=0).agg(dict.fromkeys(panel, "first") | aggregations)
    results = estimate_terms(cells, specification=CHECKS.get(check, PAPER))
    panel = panel.reset_index(drop=True)
    panel = panel[~panel.is_debate] if check == "without_debates" else panel
    effects = f"C(legislator_id) {dummies}"
    clusters = {"groups": panel.legislator_id.factorize()[0]}
    ols = smf.ols(f"sentiment_score ~ {' + '.join(TERMS)} + {effects}", panel).fit(
        cov_type="cluster", cov_kwds=clusters, use_t=True
    )
    for term in TERMS:
        actual = [
            results[term][k] for k in ("estimate", "std_error", "ci_low", "ci_high", "p_value")
        ]
        expected = [ols.params[term], ols.bse[term], *ols.conf_int().loc[term], ols.pvalues[term]]
        assert actual == pytest.approx(expected, abs=1e-6)
    residuals = smf.ols(f"{TERMS[0]} ~ {' + '.join(TERMS[1:])} + {effects}", panel).fit().resid
    assert results[TERMS[0]]["remaining_variance"] == pytest.approx(residuals.var(ddof=0))


def test_results_report_sample_size_and_within_variance(panel):
    panel.loc[5, "sentiment_score"] = None
    panel.loc[9, "electoral_strength"] = None
    complete_rows = panel.drop([5, 9])
    row = estimate_terms(panel)["electoral_time"]
    assert (row["n_speeches"], row["n_legislators"]) == (len(complete_rows), 35)
    assert (row["n_legislators_varying"], row["has_few_legislators"]) == (34, False)
    assert row["share_complete"] == complete_rows.is_complete.mean()
    residuals = smf.ols("electoral_time ~ C(legislator_id)", complete_rows).fit().resid
    assert row["within_variance"] == pytest.approx(residuals.var(ddof=0))
    assert estimate_terms(panel, ALL_LOWER)["seniority"]["n_speeches"] == len(panel) - 1


def test_results_flag_fewer_than_30_legislators(panel):
    subset = panel[panel.legislator_id.isin(panel.legislator_id.unique()[:29])]
    row = estimate_terms(subset)["electoral_time"]
    assert row["has_few_legislators"]
    assert row["estimate"] is not None


def test_absorbed_term_is_null_and_leaves_other_terms_unchanged(panel):
    panel["seniority"] = panel.groupby("legislator_id").seniority.transform("first")
    absorbed, *others = fit_fixed_effects(panel, TERMS)
    assert (absorbed.estimate, absorbed.within_variance) == (None, 0)
    assert "never varies" in absorbed.reason
    assert others == fit_fixed_effects(panel, TERMS[1:])


def test_collinear_terms_are_all_null(panel):
    panel["legislative_time"] = 12 * panel.electoral_time + panel.seniority
    results = {coefficient.term: coefficient for coefficient in fit_fixed_effects(panel, TERMS)}
    assert "collinear" in results["legislative_time"].reason
    assert [term for term in TERMS if results[term].estimate is not None] == ["electoral_strength"]


def test_period_effects_can_absorb_every_term(panel):
    panel["seniority"] = panel.decade
    (coefficient,) = fit_fixed_effects(panel, ["seniority"], ["decade"])
    assert coefficient.estimate is None
    assert "collinear" in coefficient.reason


def test_term_varying_in_one_legislator_is_not_estimated(panel):
    panel.loc[panel.legislator_id != "p3", "seniority"] = 1
    assert "only one legislator" in fit_fixed_effects(panel, TERMS)[0].reason


@pytest.mark.parametrize("speech_count", [1, 2])
def test_too_few_speeches_give_a_reason_for_each_term(panel, speech_count):
    grouped = panel[panel.legislator_id.isin(["p1", "p2"])].groupby("legislator_id")
    results = fit_fixed_effects(grouped.head(speech_count), TERMS)
    assert all(coefficient.estimate is None and coefficient.reason for coefficient in results)


@pytest.mark.parametrize(
    ("columns", "design", "expected"),
    [
        ({"electoral_strength": np.nan}, SNTV, "Reed-Smith"),
        ({"electoral_strength": 0.9}, SNTV, "Reed-Smith"),
        ({"house": "upper"}, NATIONAL, "national district votes"),
        ({}, NATIONAL, "national district votes"),
        ({"seniority": np.nan}, ALL_LOWER, "Shugiin_data_ALL.csv"),
        ({"sentiment_score": np.nan}, SNTV, "sentiment score"),
        ({"is_government": pd.NA}, ALL_LOWER, "no government speeches"),
    ],
)
def test_reason_names_the_missing_data(panel, columns, design, expected):
    results = estimate_terms(panel.assign(**columns).astype({"is_government": "boolean"}), design)
    assert list(results) == list(design.terms)
    for row in results.values():
        assert row["estimate"] is None
        assert row["reason"].startswith("not estimable")
        assert expected in row["reason"]
