"""The asset graph that the UI shows, and the steps that its jobs execute."""

import json
import subprocess
import sys

import networkx
import pytest

from python_assets.warehouse.dbt_runner import STAGES, load_manifest
from tests.cli import build_environment, run_kokkai

# The definitions are bound to the home at import time, so they are loaded in a subprocess.
DESCRIBE_SCRIPT = """
import json
from dagster_project.definitions import defs
jobs = [defs.resolve_job_def(name) for name in ("build", "build_warehouse", "update")]
assets = {
    node.key.to_user_string(): {
        "parents": [key.to_user_string() for key in node.parent_keys],
        "description": node.description,
        "checks": [key.name for key in node.check_keys],
        "tags": list(node.tags),
        "is_materializable": node.is_materializable,
        "is_partitioned": node.is_partitioned,
        "jobs": [job.name for job in jobs if node.key in job.asset_layer.executable_asset_keys],
    }
    for node in defs.resolve_asset_graph().asset_nodes
}
steps = {job.name: [node.name for node in job.nodes_in_topological_order] for job in jobs}
print(json.dumps({"assets": assets, "steps": steps}))
"""


@pytest.fixture(scope="module")
def definitions(scored_home):
    command = [sys.executable, "-c", DESCRIBE_SCRIPT]
    return json.loads(subprocess.check_output(command, env=build_environment(scored_home.root)))


@pytest.fixture(scope="module")
def assets(definitions):
    return definitions["assets"]


@pytest.fixture(scope="module")
def graph(assets):
    return networkx.DiGraph((parent, key) for key in assets for parent in assets[key]["parents"])


@pytest.fixture(scope="module")
def stage_indices(assets):
    return {
        key: index
        for key, asset in assets.items()
        for index, stage in enumerate(STAGES)
        if stage in asset["tags"]
    }


def test_assets_are_described_and_upstream_of_warehouse_and_report(assets, graph):
    assert networkx.ancestors(graph, "warehouse") == set(assets) - {"warehouse", "report"}
    assert assets["report"]["parents"] == ["warehouse"]
    for analysis in ("computed/regression_results", "computed/position_themes"):
        assert networkx.has_path(graph, "download/sessions", analysis)
    assert [key for key, asset in assets.items() if not asset["description"]] == []
    assert [key for key, asset in assets.items() if not asset["is_materializable"]] == []
    assert all(assets[mart]["checks"] for mart in ("meetings", "speech_panel", "positions"))


def test_dbt_models_read_nothing_produced_after_their_stage(graph, stage_indices):
    assert set(stage_indices.values()) == set(range(len(STAGES)))
    for model, stage_index in stage_indices.items():
        for parent in graph.predecessors(model):
            # A Python asset runs after the latest stage among its ancestors.
            upstream_indices = (stage_indices.get(k, -1) for k in networkx.ancestors(graph, parent))
            earliest_index = stage_indices.get(parent, max(upstream_indices, default=-1) + 1)
            assert earliest_index <= stage_index, f"{model} reads {parent}"


def test_data_tests_are_asset_checks_in_the_latest_stage_they_read(
    scored_home, assets, stage_indices
):
    nodes = load_manifest(scored_home)["nodes"]
    expected = {
        node["name"]: max(stage_indices[nodes[key]["name"]] for key in node["depends_on"]["nodes"])
        for node in nodes.values()
        if node["resource_type"] == "test"
    }
    actual = {name: index for key, index in stage_indices.items() for name in assets[key]["checks"]}
    assert actual == expected != {}


@pytest.mark.parametrize("job_name", ["build", "build_warehouse", "update"])
def test_job_has_one_step_for_each_dbt_stage(definitions, job_name):
    dbt_steps = [name for name in definitions["steps"][job_name] if name.startswith("dbt")]
    assert dbt_steps == ["dbt_corpus", "dbt_scores", "dbt_results"]


def test_first_run_invokes_dbt_build_once_for_each_stage(scored_home):
    dbt_log = (scored_home.build / "dbt" / "dbt.log").read_text(encoding="utf-8")
    assert dbt_log.count("Done. PASS=") == len(STAGES)


def test_build_job_excludes_only_downloads(assets):
    excluded_keys = {key for key, asset in assets.items() if "build" not in asset["jobs"]}
    assert excluded_keys == {key for key in assets if key.startswith("download/")} != set()
    assert [key for key, asset in assets.items() if asset["is_partitioned"]] == [
        "download/sessions"
    ]


def test_build_warehouse_job_excludes_report(assets):
    assert "build_warehouse" in assets["warehouse"]["jobs"]
    assert "build_warehouse" not in assets["report"]["jobs"]


def test_run_on_empty_home_suggests_fetch_command(home):
    assert "kokkai fetch --sessions" in run_kokkai(home.root, "run", ok=False).stderr
    assert not home.warehouse.exists()
