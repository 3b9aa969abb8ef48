"""Each dbt model as an asset, each data test as a check, and each stage as one step."""

from collections.abc import Iterator, Mapping
from typing import Any

import dagster as dg
from dagster_dbt import DagsterDbtTranslator, dbt_assets
from dagster_dbt.asset_utils import DAGSTER_DBT_UNIQUE_ID_METADATA_KEY as UNIQUE_ID

from dagster_project.assets.computed import find_writers
from dagster_project.resources import HomeResource
from python_assets.storage.home import Home, get_default_root
from python_assets.warehouse import build_database, dbt_runner
from python_assets.warehouse.dbt_build import DbtBuild

MANIFEST = dbt_runner.load_manifest(Home(get_default_root()))


def get_writer_keys(source: Mapping[str, Any]) -> list[dg.AssetKey]:
    """The assets of the steps that write a dbt source, or else the asset of its name."""
    own_key = dg.AssetKey([source["source_name"], source["name"]])
    return sorted(find_writers(source["name"]) or [own_key])


class Translator(DagsterDbtTranslator):
    """A model's asset key is its unqualified name, and its group is its directory."""

    def get_asset_spec(
        self, manifest: Mapping[str, Any], unique_id: str, project: Any
    ) -> dg.AssetSpec:
        spec = super().get_asset_spec(manifest, unique_id, project)
        deps: set[dg.AssetKey] = set()
        for parent_id in manifest["parent_map"][unique_id]:
            if source := manifest["sources"].get(parent_id):
                deps.update(get_writer_keys(source))
            else:
                deps.add(self.get_asset_key(manifest["nodes"][parent_id]))
        return spec.replace_attributes(deps=sorted(deps))

    def get_asset_key(self, dbt_resource_props: Mapping[str, Any]) -> dg.AssetKey:
        if dbt_resource_props["resource_type"] == "source":
            return super().get_asset_key(dbt_resource_props)
        return dg.AssetKey(dbt_resource_props["name"])

    def get_group_name(self, dbt_resource_props: Mapping[str, Any]) -> str:
        return dbt_resource_props["fqn"][-2]

    def get_description(self, dbt_resource_props: Mapping[str, Any]) -> str:
        return dbt_resource_props["description"]


def build_stage(context: dg.AssetExecutionContext, home: HomeResource) -> Iterator[Any]:
    assets = context.assets_def
    build = DbtBuild(home.get_home())
    checks = [spec for spec in assets.check_specs if spec.key in context.selected_asset_check_keys]
    models = {assets.metadata_by_key[key][UNIQUE_ID]: key for key in context.selected_asset_keys}
    executed_ids = build.run_nodes([*models, *(spec.metadata[UNIQUE_ID] for spec in checks)])

    with build_database.connect(home.get_home()) as connection:
        row_counts = dict(
            connection.sql("select table_name, estimated_size from duckdb_tables").fetchall()
        )
    for node_id in build.sort_topologically():
        if node_id in models and build.is_current(node_id):
            name = models[node_id].path[0]
            seconds = build.outcomes[node_id]["seconds"] if node_id in executed_ids else 0.0
            metadata = {"rebuilt": node_id in executed_ids, "seconds": seconds}
            metadata |= {"dagster/row_count": row_counts[name]} if name in row_counts else {}
            yield dg.MaterializeResult(asset_key=models[node_id], metadata=metadata)
    for spec in checks:
        outcome = build.outcomes.get(spec.metadata[UNIQUE_ID])
        if outcome and outcome["status"] != "skipped":
            is_warning = outcome["status"] == "warn"
            yield dg.AssetCheckResult(
                asset_key=spec.asset_key,
                check_name=spec.name,
                passed=outcome["status"] == "pass",
                severity=dg.AssetCheckSeverity.WARN if is_warning else dg.AssetCheckSeverity.ERROR,
                description=outcome["message"],
                metadata={"failing rows": outcome["failures"]},
            )
    build.raise_failures()


STAGE_ASSETS = [
    dbt_assets(
        manifest=MANIFEST,
        select=f"tag:{stage}",
        name=f"dbt_{stage}",
        dagster_dbt_translator=Translator(),
    )(build_stage)
    for stage in dbt_runner.STAGES
]
