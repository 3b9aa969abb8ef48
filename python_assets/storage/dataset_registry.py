"""Discovers every Dataset, so that a package adds one without registering it elsewhere."""

from importlib import import_module

from python_assets.core.installation import PACKAGE_DIRECTORY
from python_assets.storage.dataset import EMPTY_PART, Dataset
from python_assets.storage.home import Home

SCHEMA_MODULE_PATTERNS = ("storage/schemas/*.py", "**/datasets.py")


def list_datasets() -> list[Dataset]:
    """Return each Dataset at the top level of a module that matches SCHEMA_MODULE_PATTERNS."""
    paths = sorted(
        path for pattern in SCHEMA_MODULE_PATTERNS for path in PACKAGE_DIRECTORY.glob(pattern)
    )
    module_names = (
        ".".join(path.relative_to(PACKAGE_DIRECTORY.parent).with_suffix("").parts)
        for path in paths
        if path.name[0].isalpha()
    )
    values = (value for name in module_names for value in vars(import_module(name)).values())
    return list({value.name: value for value in values if isinstance(value, Dataset)}.values())


def write_empty_parts(home: Home) -> None:
    """Give each dataset a typed file with no rows, since read_parquet fails on an empty glob."""
    for dataset in list_datasets():
        dataset.write_part(home, EMPTY_PART, [])
