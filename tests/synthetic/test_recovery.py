"""The panel and the twelve regressions, against the generator's ground truth."""

import json
import shutil

import pandas as pd
import pytest

from python_assets.analyses.regressions.datasets import REGRESSION_RESULTS
from python_assets.charts.output import FIGURES
from python_assets.pipeline import STEPS
from python_assets.storage.home import Home
from python_assets.storage.schemas.status import ANALYSIS_STATUS
from python_assets.synthetic import TRUE_EFFECTS
from python_assets.warehouse.build_database import query

pytestmark = pytest.mark.xdist_group("recovery")


def export_regressions(home):
    return STEPS["regression_figures"].run(home).artifacts.get(FIGURES, [])


def read_table(home, name):
    return query(home, f"select * from {name}").set_index("speech_id").sort_index()


def test_generated_elections_pass_checks(recovery_home):
    assert query(recovery_home, "select * from election_faults").empty


def test_roles_match_truth(recovery_home, truth):
    assert (
        read_table(recovery_home, "input_attributed_speeches").role.to_dict()
        == truth.role.to_dict()
    )


def test_panel_covariates_match_truth(recovery_home, truth):
    columns = ["house", "meeting_kind", "party", "is_government", "tier"]
    columns += TRUE_EFFECTS["government"]
    expected = truth[truth.role == "member"].astype({"is_government": bool})
    actual = read_table(recovery_home, "speech_panel")
    pd.testing.assert_frame_equal(actual[columns], expected[columns], check_dtype=False, atol=1e-9)


def test_legislators_match_generated_members(recovery_home, truth):
    panel = read_table(recovery_home, "speech_panel").join(truth.speaker_name.rename("true_name"))
    pairs = panel[["legislator_id", "true_name"]].drop_duplicates()
    assert pairs.legislator_id.notna().all()
    assert pairs.legislator_id.is_unique
    assert pairs.true_name.is_unique


def test_debate_stances_match_truth(recovery_home, truth):
    assert read_table(recovery_home, "debates").stance.to_dict() == truth.stance.dropna().to_dict()


def test_regressions_recover_true_effects(recovery_home):
    results = query(recovery_home, "select * from regression_results")
    effects = pd.Series([TRUE_EFFECTS[row.side][row.term] for row in results.itertuples()])
    assert len(results) == 2 * (2 * 3 + 4 * 4)
    assert results.estimate.notna().all()
    assert (results.share_complete == 1).all()
    # Each interval excludes zero with the correct sign, and about 95% contain the true value.
    assert ((results.ci_low * effects > 0) & (results.ci_high * effects > 0)).all()
    assert effects.between(results.ci_low, results.ci_high).mean() >= 0.85
    assert ((results.estimate - effects).abs() < 3.5 * results.std_error).all()


def test_regression_sample_matches_paper_definition(recovery_home, truth):
    sample = truth.query("role == 'member' and meeting_kind == 'standing' and house == 'lower'")
    sample = sample[pd.to_datetime(sample.speech_date).dt.year <= 2021]
    counts = "select distinct side, n_speeches from regression_results where analysis = 1"
    assert query(recovery_home, counts).n_speeches.sum() == len(sample)


def test_sensitivity_checks_recover_true_effects(recovery_home):
    checks = query(recovery_home, "select * from regression_sensitivity")
    effects = pd.Series([TRUE_EFFECTS[row.side][row.term] for row in checks.itertuples()])
    assert checks.groupby("specification").estimate.count().to_dict() == dict.fromkeys(
        ["decade_effects", "prime_minister_effects", "without_debates"], 44
    )
    assert effects.between(checks.ci_low, checks.ci_high).mean() >= 0.85
    # Prime ministers change about as often as terms do, and absorb most of seniority's variance.
    seniority = checks.query("term == 'seniority' and specification == 'prime_minister_effects'")
    assert (seniority.remaining_variance < seniority.within_variance / 2).all()


def test_comparison_flags_signs_that_differ_from_paper(recovery_home):
    actual = query(recovery_home, "select * from regression_comparison")
    assert ((actual.estimate > 0) == (actual.expected_sign == "positive")).all()
    differing = actual[actual.sign_agrees.eq(False)]
    assert set(differing.side) == {"opposition"}
    assert differing.groupby("term").analysis.agg(list).to_dict() == {
        "legislative_time": [4, 5, 6],
        "electoral_strength": [2, 3, 5, 6],
    }


def test_regression_results_and_exports_follow_settings(recovery_home, tmp_path, monkeypatch):
    assert STEPS["regression_results"].run(recovery_home).computed_count == 0
    root = shutil.copytree(recovery_home.root, tmp_path / "copy")
    assert [png.stem for png in export_regressions(Home(root))] == [
        "regression_results",
        "regression_sensitivity",
    ]

    monkeypatch.setenv("KOKKAI_REGRESSIONS__FIRST_YEAR", "2000")
    monkeypatch.setenv("KOKKAI_REGRESSIONS__CHECKS", "[]")
    home = Home(root)
    assert STEPS["regression_results"].run(home).computed_count == 1
    export_regressions(home)
    results = REGRESSION_RESULTS.read(home).to_pandas()
    status = ANALYSIS_STATUS.read(home).to_pandas().dropna()
    # SNTV and the national district were gone by 2000, and the rest still have results.
    assert set(results.analysis[results.estimate.isna()]) == {2, 6}
    assert {name.split(",")[0] for name in status.analysis} == {"regression 2", "regression 6"}

    saved = {file.name.split(".")[0] for file in home.figures.glob("[!.]*")}
    assert saved == {"regression_results", "regression_comparison"}
    csv = pd.read_csv(home.figures / "regression_results.csv")
    assert list(csv.estimate) == pytest.approx(list(results.estimate), nan_ok=True)
    seniority = results.query("side == 'government' and term == 'seniority'").estimate
    line = "Seniority & " + " & ".join(f"{value:.3f}*".replace("nan*", "--") for value in seniority)
    assert line in (home.figures / "regression_results.tex").read_text().replace(r"\dag{}", "")
    svg = (home.figures / "regression_results.svg").read_text()
    assert svg.count(">not estimable<") == results.estimate.isna().sum()
    assert svg.count('aria-roledescription="point"') == results.estimate.count()

    monkeypatch.setenv("KOKKAI_REGRESSIONS__LAST_YEAR", "2000")
    monkeypatch.setenv("KOKKAI_REGRESSIONS__MEETING_KINDS", json.dumps(["other"]))
    STEPS["regression_results"].run(Home(root))
    assert export_regressions(Home(root)) == list(home.figures.iterdir()) == []
