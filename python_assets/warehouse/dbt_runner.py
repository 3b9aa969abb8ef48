"""Invokes dbt on a home, in this process, so that a killed run leaves no orphan process."""

import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from python_assets.core import files, hashing
from python_assets.core.installation import DBT_PROJECT, PARSER_VERSION, hash_dbt_project
from python_assets.core.path_alias import ensure_plain_path
from python_assets.storage.dataset import escape_sql_glob
from python_assets.storage.home import Home
from python_assets.warehouse.memory_limits import get_dbt_settings

if TYPE_CHECKING:
    from dbt.cli.main import dbtRunnerResult

# The tags of dbt_project.yml, in execution order.
STAGES = ("corpus", "scores", "results")


def hash_project(home: Home) -> str:
    # Views contain absolute paths, so a moved home must be rebuilt.
    return hashing.compute_digest(
        hash_dbt_project(), PARSER_VERSION, home.root, version("dbt-core"), version("duckdb")
    )


def invoke_dbt(
    home: Home, arguments: Sequence[str], target_directory: Path | None = None
) -> dbtRunnerResult:
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager
    from dbt.cli.main import dbtRunner

    home.build.mkdir(parents=True, exist_ok=True)
    # dbt-duckdb parses this path as a URL.
    database = ensure_plain_path(home.build) / home.build_database.name
    os.environ["KOKKAI_DBT_DATABASE"] = str(database)
    os.environ["KOKKAI_DBT_SETTINGS"] = repr(get_dbt_settings(home))
    # dbt-duckdb passes a source's location through str.format.
    os.environ["KOKKAI_DBT_PARQUET"] = (
        escape_sql_glob(home.parquet).replace("{", "{{").replace("}", "}}")
    )
    target_directory = target_directory or home.build / "dbt"
    options = [
        *("--project-dir", DBT_PROJECT, "--profiles-dir", DBT_PROJECT),
        # dbt keeps its log open, and Windows could then not delete a temporary `target_directory`.
        *("--target-path", target_directory, "--log-path", home.build / "dbt"),
        *("--log-level", "none", "--log-level-file", "info", "--no-version-check"),
    ]
    try:
        with _raise_keyboard_interrupt():
            result = dbtRunner().invoke([*arguments, *map(str, options)])
    finally:
        # The adapter keeps the database open for writing, which blocks readers. The profile option
        # `keep_open: false` would instead checkpoint and reopen it for every node.
        DuckDBConnectionManager.close_all_connections()
    # dbt returns even an interrupt as its result.
    if result.exception and not isinstance(result.exception, Exception):
        raise result.exception
    return result


@contextmanager
def _raise_keyboard_interrupt() -> Iterator[None]:
    """dbt stops its threads only on KeyboardInterrupt, and Dagster's handler raises another."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous_handler)


def load_manifest(home: Home) -> dict[str, Any]:
    """The parsed project, cached in the home until `hash_project` changes."""
    cache_file = home.build / f"manifest-{hash_project(home)}.json"
    if not (manifest := files.read_derived_json(cache_file)):
        # The UI parses without the home's lock, so each process uses a separate directory.
        directory = home.build / f"parse-{os.getpid()}"
        result = invoke_dbt(home, ["parse"], directory)
        if not result.success:
            raise result.exception or RuntimeError("dbt parse failed")
        for stale_file in set(home.build.glob(f"manifest-{'[0-9a-f]' * 16}.json")) - {cache_file}:
            files.remove_path(stale_file)
        files.move_path(
            directory / "partial_parse.msgpack", home.build / "dbt" / "partial_parse.msgpack"
        )
        files.move_path(directory / "manifest.json", cache_file)
        files.remove_path(directory)
    return manifest or files.read_json(cache_file)
