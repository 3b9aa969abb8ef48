"""The imported tables and the override files, as the Parquet that dbt reads."""

from collections.abc import Iterable, Iterator

import dagster as dg

from dagster_project.assets.downloads import reference_files
from dagster_project.resources import HomeResource
from python_assets.ingestion.tables.archive import refresh_tables
from python_assets.ingestion.tables.layouts import LAYOUTS
from python_assets.ingestion.tables.layouts.overrides import OVERRIDES
from python_assets.ingestion.tables.overrides import refresh_overrides
from python_assets.storage.dataset import Dataset
from python_assets.storage.home import Home
from python_assets.storage.schemas import reference


def _create_spec(group: str, dataset: Dataset, description: str) -> dg.AssetSpec:
    return dg.AssetSpec(
        [group, dataset.name],
        deps=[reference_files] if group == "reference" else [],
        description=description,
        group_name=group,
        kinds={"parquet"},
    )


def _create_reference_spec(dataset: Dataset) -> dg.AssetSpec:
    titles = (layout.title for layout in LAYOUTS if layout.dataset is dataset)
    return _create_spec("reference", dataset, f"Imported tables: {'; '.join(titles)}.")


def _iter_results(
    context: dg.AssetExecutionContext, datasets: Iterable[Dataset], home: Home
) -> Iterator[dg.MaterializeResult]:
    selected = {key.path[-1]: key for key in context.selected_asset_keys}
    for dataset in datasets:
        if key := selected.get(dataset.name):
            row_count = dataset.read(home, columns=["source_row"]).num_rows
            yield dg.MaterializeResult(asset_key=key, metadata={"dagster/row_count": row_count})


@dg.multi_asset(specs=list(map(_create_reference_spec, reference.IMPORTED)), can_subset=True)
def reference_tables(
    context: dg.AssetExecutionContext, home: HomeResource
) -> Iterator[dg.MaterializeResult]:
    refresh_tables(home.get_home())
    yield from _iter_results(context, reference.IMPORTED, home.get_home())


@dg.multi_asset(
    specs=[
        _create_spec("overrides", layout.dataset, f"The rows of overrides/{file_name} in the home.")
        for file_name, layout in OVERRIDES.items()
    ],
    can_subset=True,
)
def override_files(
    context: dg.AssetExecutionContext, home: HomeResource
) -> Iterator[dg.MaterializeResult]:
    refresh_overrides(home.get_home())
    yield from _iter_results(context, reference.OVERRIDES, home.get_home())
