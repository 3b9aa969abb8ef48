"""The built-in 1993 study with default settings, against the generator's true outcomes."""

import shutil

import pandas as pd
import pytest
import statsmodels.formula.api as smf

from python_assets.analyses.studies.datasets import STUDY_MEMBERS, STUDY_RESULTS
from python_assets.charts.output import FIGURES
from python_assets.pipeline import STEPS
from python_assets.storage.home import Home
from python_assets.synthetic import TRUE_LOG_ODDS
from python_assets.warehouse.build_database import query

pytestmark = pytest.mark.xdist_group("recovery")
OUTCOMES = pytest.mark.parametrize("outcome", ["rebel", "defect"])


@pytest.fixture(scope="module")
def true_outcomes(large_parliament, truth):
    """Each conservative's true outcomes and covariates."""
    in_1993 = truth[pd.to_datetime(truth.speech_date).between("1993-01-22", "1993-05-25")]
    terms = in_1993.groupby("speaker_name")[["seniority", "electoral_strength"]].first()
    acts = pd.read_parquet(large_parliament.act_truth).set_index("name").sort_index()
    return acts.astype({"rebel": float, "defect": float}).join(terms)


@pytest.fixture
def home_copy(recovery_home, tmp_path):
    return shutil.copytree(recovery_home.root, tmp_path / "copy")


def export_studies(home):
    return STEPS["study_figures"].run(home).artifacts[FIGURES]


def query_outcome(home, table, outcome):
    return query(home, f"select * from {table} where outcome = ?", [outcome])


@OUTCOMES
def test_study_members_match_true_outcomes(recovery_home, true_outcomes, outcome):
    members = query_outcome(recovery_home, "study_members", outcome).set_index("name").sort_index()
    assert set(true_outcomes[outcome].fillna(-1)) == {-1, 0, 1}
    pd.testing.assert_series_equal(
        members.has_acted.astype(float), true_outcomes[outcome], check_names=False
    )
    assert list(members.sentiment_score) == pytest.approx(list(true_outcomes.sentiment))


@OUTCOMES
def test_study_results_match_reference_logit(recovery_home, true_outcomes, outcome):
    known = true_outcomes.dropna(subset=outcome).rename(columns={"sentiment": "sentiment_score"})
    formula = f"{outcome} ~ sentiment_score + seniority + electoral_strength"
    logit = smf.logit(formula, known).fit(disp=False)
    results = (
        query_outcome(recovery_home, "study_results", outcome)
        .set_index("term")
        .rename({"intercept": "Intercept"})
    )
    assert results.estimate.to_dict() == pytest.approx(logit.params.to_dict())
    assert results.std_error.to_dict() == pytest.approx(logit.bse.to_dict())
    assert results.p_value.to_dict() == pytest.approx(logit.pvalues.to_dict())
    assert results.ci_low.to_dict() == pytest.approx(logit.conf_int()[0].to_dict())
    sentiment = results.loc["sentiment_score"]
    assert 0 < sentiment.ci_low < TRUE_LOG_ODDS[outcome][1] < sentiment.ci_high

    curve = query_outcome(recovery_home, "study_predictions", outcome)
    at_medians = curve.assign(**known[["seniority", "electoral_strength"]].median())
    expected = logit.get_prediction(at_medians).summary_frame()
    assert curve[["probability", "ci_low", "ci_high"]].to_numpy() == pytest.approx(
        expected[["predicted", "ci_lower", "ci_upper"]].to_numpy()
    )


def test_study_sample_is_compared_with_paper(recovery_home, true_outcomes):
    counts = query_outcome(recovery_home, "study_samples", "rebel").set_index("counted").dropna()
    assert counts.n.to_dict() == {
        "meetings": 18,
        "members": len(true_outcomes),
        "acted": true_outcomes.rebel.eq(1).sum(),
        "did_not_act": true_outcomes.rebel.eq(0).sum(),
        "act_missing": true_outcomes.rebel.isna().sum(),
    }
    assert (counts.paper_n["members"], counts.matches_paper["members"]) == (39, False)
    assert counts.matches_paper["meetings"]


def test_study_with_missing_meeting_reports_reason_and_removes_figure(
    recovery_home, home_copy, monkeypatch
):
    assert STEPS["study_results"].run(recovery_home).computed_count == 0
    monkeypatch.setenv("KOKKAI_STUDIES__OWN__ENABLED", "false")
    STEPS["study_results"].run(Home(home_copy))
    [png] = export_studies(Home(home_copy))
    assert png.with_suffix(".svg").read_text().count('aria-roledescription="line mark"') == 2

    monkeypatch.setenv("KOKKAI_STUDIES__REFORM_1993__N_MEETINGS", "19")
    home = Home(home_copy)
    assert STEPS["study_results"].run(home).computed_count == 1
    [reason] = set(STUDY_RESULTS.read(home)["reason"].to_pylist())
    assert "18 are held whole" in reason
    assert "`kokkai fetch --from 1993-01-22 --until 1993-05-25`" in reason
    assert STUDY_MEMBERS.read(home).num_rows == 0
    assert export_studies(home) == list(home.figures.iterdir()) == []


def test_custom_study_reads_outcomes_file(home_copy, true_outcomes, caplog):
    home, signed = Home(home_copy), true_outcomes.sentiment > 60
    STUDY_RESULTS.replace(home, [])  # The warnings are logged only when the step computes.
    STEPS["study_results"].run(home)
    results = STUDY_RESULTS.read(home).to_pandas().query("study == 'own'").set_index("term")
    assert list(results.index) == ["sentiment_score", "intercept"]
    slope = results.loc["sentiment_score"]
    assert (slope.estimator, slope.is_separated, slope.n_acted) == ("firth", True, signed.sum())
    assert -results.estimate["intercept"] / slope.estimate == pytest.approx(60, abs=3)
    assert "no legislator matches 誰野無名" in caplog.text
    assert "an outcome `singed`" in caplog.text
    export_studies(home)
    assert r"50\% \& \$more\_" in (home.figures / "study_own.tex").read_text()
