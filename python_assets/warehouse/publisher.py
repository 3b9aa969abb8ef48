"""Copies the marts from the build database into warehouse.duckdb, atomically."""

import time
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.storage import publication_state
from python_assets.storage.home import Home
from python_assets.warehouse.build_info import BUILD_INFO_TABLE, collect_build_info
from python_assets.warehouse.dbt_build import DbtBuild
from python_assets.warehouse.memory_limits import apply_memory_limit
from python_assets.warehouse.reader import quote_sql_literal

MIN_CLIENT_VERSION = "v1.4.0"


def publish_warehouse(home: Home, inputs: str | None, analysed: bool) -> dict[str, int]:
    """Replace the warehouse, and return each table's row count.

    `inputs` is `publication_state.hash_inputs`, or None if the run did not read all inputs.
    `analysed` is whether every model and analysis ran on them.
    """
    build = DbtBuild(home)
    if unbuilt := build.list_stale_nodes():
        raise UserError(
            f"Not published: {', '.join(unbuilt[:5])} ({len(unbuilt)} in all) did not build and "
            "pass on the current files. Run `kokkai run`, or the `build` job."
        )
    marts = [
        n for n in build.nodes.values() if (n["resource_type"], n["schema"]) == ("model", "main")
    ]
    analysed = analysed or publication_state.has_current_analyses(home, inputs)
    home.scratch.mkdir(parents=True, exist_ok=True)
    with (
        files.write_atomically(home.warehouse) as temporary_path,
        # DuckDB can always write under home.build, but not in every home.root.
        TemporaryDirectory(dir=home.scratch, ignore_cleanup_errors=True) as directory,
    ):
        database = Path(directory, home.warehouse.name)
        try:
            row_counts = _write_database(home, database, marts, analysed)
        except duckdb.Error as error:
            raise UserError(f"Not published, and the warehouse is unchanged: {error}") from error
        # A default connection opens for writing: it would block other readers and leave a WAL.
        database.move(temporary_path).chmod(0o444)
        _rename_stray_wal(home)
    publication_state.record_publication(home, inputs, analysed)
    return row_counts


def _write_database(home: Home, path: Path, marts: list[Any], analysed: bool) -> dict[str, int]:
    config: dict[str, Any] = {
        "storage_compatibility_version": MIN_CLIENT_VERSION,
        "temp_directory": str(home.scratch),
    }
    row_counts = {}
    with duckdb.connect(path, config=config) as warehouse:
        apply_memory_limit(warehouse, home)
        # Keep joins as written, so that speech text streams instead of filling a hash table.
        warehouse.execute("set disabled_optimizers = 'join_order,build_side_probe_side'")
        warehouse.execute(f"attach {quote_sql_literal(home.build_database)} as build (read_only)")
        for mart in sorted(marts, key=lambda mart: mart["name"]):
            _create_table(warehouse, mart)
            statement = f'insert into "{mart["name"]}" by name from build.main."{mart["name"]}"'
            [(row_counts[mart["name"]],)] = warehouse.execute(statement).fetchall()
        warehouse.execute("detach build")
        _create_table(warehouse, BUILD_INFO_TABLE)
        build_info = collect_build_info(home, warehouse, list(row_counts), analysed)
        warehouse.executemany("insert into build_info values (?, ?)", list(build_info.items()))
        # Closing would checkpoint too, but would not report a full disk.
        warehouse.execute("checkpoint")
    return row_counts | {"build_info": len(build_info)}


def _create_table(warehouse: duckdb.DuckDBPyConnection, model: Mapping[str, Any]) -> None:
    table, columns = f'"{model["name"]}"', model["columns"]
    # DuckDB's default stores Japanese prose larger than it is.
    declarations = (
        f'"{name}" {column["data_type"]} {"using compression zstd" if name == "text" else ""}'
        for name, column in columns.items()
    )
    warehouse.execute(f"create table {table} ({', '.join(declarations)})")
    warehouse.execute(
        f"comment on table {table} is {quote_sql_literal(model['description'].strip())}"
    )
    for name, column in columns.items():
        comment = quote_sql_literal(column["description"].strip())
        warehouse.execute(f'comment on column {table}."{name}" is {comment}')


def _rename_stray_wal(home: Home) -> None:
    """DuckDB could not open the new file beside a write-ahead log of the old one."""
    if home.warehouse_wal.exists():
        files.move_path(home.warehouse_wal, home.root / f"stray-{time.time_ns()}.wal")
