"""The dbt project and its runner, on an empty home."""

import pytest

from python_assets.core.errors import UserError
from python_assets.storage.initialization import create_home
from python_assets.warehouse import build_database, dbt_runner
from python_assets.warehouse.dbt_build import build_models


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    root = tmp_path_factory.mktemp("empty") / "home"
    return build_models(create_home(root, profile="compact", database_memory_gb=1.5))


def test_dbt_unit_tests_pass(build):
    invocation = dbt_runner.invoke_dbt(build.home, ["test", "--select", "test_type:unit"])
    assert invocation.exception is None
    results = invocation.result.results
    assert results
    assert [f"{r.node.name}: {r.message}" for r in results if r.status != "pass"] == []


def test_models_and_seeds_have_exactly_one_stage_tag(build):
    valid_tags = [[stage] for stage in dbt_runner.STAGES]
    tags = {n["name"]: n["tags"] for n in build.nodes.values() if n["resource_type"] != "test"}
    assert [name for name in tags if tags[name] not in valid_tags] == []


def test_interface_models_are_unpublished_with_enforced_and_documented_contracts(build):
    models = [node for node in build.nodes.values() if node["fqn"][1] == "interfaces"]
    models = [node for node in models if node["resource_type"] == "model"]
    assert models
    for model in models:
        assert model["schema"] == "main_private" and model["contract"]["enforced"], model["name"]
        assert all(column["description"] for column in model["columns"].values()), model["name"]


def test_invoke_dbt_applies_the_memory_limit_of_other_connections(build):
    sql = "select current_setting('memory_limit')"
    invocation = dbt_runner.invoke_dbt(build.home, ["show", "--inline", sql])
    [result] = invocation.result.results
    expected = build_database.query(build.home, sql).iat[0, 0]
    assert result.agate_table.rows[0][0] == expected == "1.3 GiB"


def test_failed_build_releases_the_database_for_readers(build):
    corrupt_file = build.home.parquet / "coding_answers" / "corrupt.parquet"
    corrupt_file.write_text("Not Parquet, but it ends as if whole: PAR1")
    with pytest.raises(UserError, match=r"(?s)coding_answers: .*corrupt\.parquet"):
        build_models(build.home, "coding_answers")
    assert build_database.query(build.home, "from coding_answers").empty
