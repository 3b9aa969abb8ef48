import dagster as dg

from dagster_project.assets.computed import computed_assets
from dagster_project.assets.dbt import STAGE_ASSETS
from dagster_project.resources import HomeResource
from python_assets.warehouse.publisher import publish_warehouse

MODEL_KEYS = {key for stage in STAGE_ASSETS for key in stage.keys}
SOURCE_KEYS = {key for stage in STAGE_ASSETS for key in stage.dependency_keys} - MODEL_KEYS
# Publishing records the figure files too, so it depends on every step.
COMPUTED_KEYS = {asset.key for asset in computed_assets}


@dg.asset(deps=sorted(MODEL_KEYS | COMPUTED_KEYS), group_name="published", kinds={"duckdb"})
def warehouse(context: dg.AssetExecutionContext, home: HomeResource) -> dg.MaterializeResult:
    """warehouse.duckdb: every mart, copied to one read-only file once all data tests pass."""
    unselected_keys = (SOURCE_KEYS | COMPUTED_KEYS).difference(
        context.job_def.asset_layer.executable_asset_keys
    )
    if context.run.parent_run_id:  # A re-execution skips steps that may have read older inputs.
        unselected_keys = SOURCE_KEYS
    input_digest = home.hash_inputs() if unselected_keys <= COMPUTED_KEYS else None
    row_counts = publish_warehouse(home.get_home(), input_digest, analysed=not unselected_keys)
    return dg.MaterializeResult(
        metadata={"path": dg.MetadataValue.path(home.get_home().warehouse), **row_counts}
    )
