"""The build_info table: the provenance of a published warehouse, for citation."""

from datetime import UTC, datetime
from importlib.metadata import version

import duckdb

from python_assets import __version__
from python_assets.core import hashing
from python_assets.storage.home import FORMAT_VERSION, Home
from python_assets.storage.publication_state import EXECUTION_SETTINGS
from python_assets.storage.schemas.status import CURRENT_MODELS

BUILD_INFO_TABLE = {
    "name": "build_info",
    "description": "The versions, models and settings behind this file, and a snapshot ID to cite.",
    "columns": {
        "key": {"data_type": "varchar", "description": "What is described, such as snapshot_id."},
        "value": {"data_type": "varchar", "description": "Its value, as text."},
    },
}
LIBRARIES = ("dagster", "dbt-core", "duckdb", "torch", "transformers", "openvino", "pyfixest")
# Excluded from snapshot_id: they record when and how the data arrived.
HISTORY_TABLES = ("speech_changes", "coverage")


def collect_build_info(
    home: Home, warehouse: duckdb.DuckDBPyConnection, tables: list[str], analysed: bool
) -> dict[str, str]:
    checksums = [
        warehouse.execute(f'select count(*), sum(hash(t)) from "{table}" as t').fetchall()
        for table in tables
        if table not in HISTORY_TABLES
    ]
    models = CURRENT_MODELS.read(home).to_pylist()
    return {
        "snapshot_id": hashing.compute_digest(checksums),
        "built_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "data": "synthetic"
        if home.settings.synthetic
        else "国会会議録検索システム (National Diet Library)",
        "analyses": "current" if analysed else "outdated",
        "format_version": str(FORMAT_VERSION),
        "settings": home.settings.model_dump_json(exclude=EXECUTION_SETTINGS),
        **{f"model.{model['name']}": model["model_id"] for model in models},
        "version.kokkai-lens": __version__,
        **{f"version.{library}": version(library) for library in LIBRARIES},
    }
