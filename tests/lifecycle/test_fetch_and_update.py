import re
import shutil
import subprocess

import dagster as dg
import pytest

from python_assets.core import files
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from tests.cli import COMMAND, build_environment, run_kokkai
from tests.lifecycle.scenario import list_differing_tables, read_tables


def test_fetch_and_run_publish_scores(scenario):
    assert set(scenario.old_tables["meetings"].session) == {210, 211}
    assert (
        scenario.old_tables["speech_sentiment"].score.count()
        == len(scenario.old_tables["speech_panel"])
        > 0
    )
    assert re.search(r"\d+ meetings to read, at least", scenario.output)
    assert "Adding the debates" in scenario.output
    assert "reference files are missing" in scenario.output


def test_update_equals_clean_fetch_with_same_models(scenario, tmp_path):
    scenario.restore_snapshot("new")
    clean_home = create_home(tmp_path / "clean", **scenario.settings)
    shutil.copytree(scenario.root / "models", clean_home.models, dirs_exist_ok=True)
    run_kokkai(clean_home.root, "fetch", "--all", "--api-url", scenario.service.url)
    run_kokkai(clean_home.root, *scenario.steps["import"])
    run_kokkai(clean_home.root, "run")
    assert list_differing_tables(scenario.new_tables, read_tables(clean_home.root)) == [
        "speech_changes"
    ]
    assert set(scenario.new_tables["speech_changes"].change) == {"edited", "deleted"}


def test_update_scores_only_new_text_and_trains_nothing(scenario):
    old, new = Home(scenario.directory / "old"), Home(scenario.directory / "new")
    models = [sorted(f.relative_to(h.root) for f in files.list_files(h.models)) for h in (old, new)]
    assert models[0] == models[1] != []
    new_texts = set(scenario.new_tables["speeches"].text) - set(
        scenario.old_tables["speeches"].text
    )
    assert len(SPEECH_SENTIMENT.read(new)) - len(SPEECH_SENTIMENT.read(old)) == len(new_texts) > 0


def test_update_without_new_minutes_builds_nothing(scenario):
    scenario.restore_snapshot("new")
    assert "Nothing has changed" in scenario.run("update")
    assert scenario.service.get_queries("meeting")


def test_fetch_materializes_session_partitions(scenario):
    scenario.restore_snapshot("new")
    with dg.DagsterInstance.from_config(str(scenario.root / "dagster")) as instance:
        partitions = instance.get_materialized_partitions(dg.AssetKey(["download", "sessions"]))
        assert (
            partitions
            == set(instance.get_dynamic_partitions("diet_sessions"))
            == {"210", "211", "212"}
        )


def test_status_prints_coverage_gaps_and_staleness(scenario):
    scenario.restore_snapshot("new")
    variables = build_environment(scenario.root, PYTHONPROFILEIMPORTTIME="1")
    result = subprocess.run([*COMMAND, "status"], env=variables, capture_output=True, text=True)
    assert not re.search(r"\| +(dagster|torch|dbt)$", result.stderr, re.MULTILINE)
    assert re.search(r"211 +lower +12 +12 +\d+ +complete", result.stdout)
    assert re.search(r"208 +upper +1 +1 +5 +imported", result.stdout)
    assert "No minutes of session 209" in result.stdout
    assert "sessions 210 and later" in result.stdout and "Stale\n  none" in result.stdout
    assert scenario.new_tables["speech_sentiment"].model_id[0] in result.stdout
    scenario.restore_snapshot("old")
    scenario.run(*scenario.steps["import"])
    assert "The warehouse is older" in scenario.run("status")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "Specify what to fetch"),
        ("--all --sessions 1", "cannot be combined"),
        ("--from 2023-02-01 --until 2023-01-01", "Swap them"),
        ("--topic defense", "Choose from defence"),
    ],
)
def test_fetch_rejects_invalid_options_before_any_request(scenario, arguments, message):
    scenario.restore_snapshot("old")
    assert message in run_kokkai(scenario.root, "fetch", *arguments.split(), ok=False).stderr
    assert scenario.service.requests == []
