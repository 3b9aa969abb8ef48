"""One asset under computed/ for each step, or for each run of steps that share an `asset_name`."""

from itertools import groupby

import dagster as dg

from dagster_project.resources import HomeResource
from dagster_project.step_metadata import describe_result
from python_assets.pipeline import STEPS, STEPS_BY_GROUP
from python_assets.steps.inputs import DatasetInput, DbtModel, TrainedModel
from python_assets.steps.step import BaseStep
from python_assets.storage.schemas.reference import OVERRIDES


def get_asset_key(step: BaseStep) -> dg.AssetKey:
    return dg.AssetKey(["computed", step.asset_name or step.name])


def find_writers(name: str) -> set[dg.AssetKey]:
    """Return the assets that write the dataset or trained model `name`."""
    return {
        get_asset_key(step)
        for step in STEPS.values()
        if any(getattr(output, "name", None) == name for output in step.outputs)
    }


def list_dependencies(step: BaseStep) -> set[dg.AssetKey]:
    keys = set()
    for declared in step.inputs:
        match declared:
            case DbtModel(name):
                keys.add(dg.AssetKey(name))
            case DatasetInput(dataset) if dataset in OVERRIDES:
                keys.add(dg.AssetKey(["overrides", dataset.name]))
            case DatasetInput() | TrainedModel():
                keys |= find_writers(declared.name)
    return keys


def create_asset(key: dg.AssetKey, group: str, steps: list[BaseStep]) -> dg.AssetsDefinition:
    @dg.asset(
        key=key,
        deps=sorted(set().union(*map(list_dependencies, steps)) - {key}),
        description=steps[0].description,
        group_name=group,
        kinds={"python"},
        code_version=".".join(str(step.code_version) for step in steps),
        op_tags={"dagster/priority": str(-list(STEPS).index(steps[0].name))},
    )
    def run_steps(home: HomeResource) -> dg.MaterializeResult:
        results = [step.run(home.get_home(), home.retrain) for step in steps]
        cache_key = "-".join(result.cache_key for result in results if result.cache_key)
        return dg.MaterializeResult(
            metadata=describe_result(home.get_home(), steps, results),
            data_version=dg.DataVersion(cache_key) if cache_key else None,
        )

    return run_steps


computed_assets = [
    create_asset(key, group, list(steps))
    for group, group_steps in STEPS_BY_GROUP.items()
    for key, steps in groupby(group_steps, get_asset_key)
]
