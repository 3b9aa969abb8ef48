"""DuckDB's limits and settings. Its default memory_limit is 80% of the machine's memory."""

import os
from collections.abc import Mapping

import duckdb

from python_assets.storage.home import Home

# DuckDB prints the progress bar to stdout, where it would mix with query results.
COMMON_SETTINGS = {"enable_progress_bar": "false"}
# For one scan of the published file. The buffer pool would retain every block that was read.
STREAMING_MEMORY_LIMIT = "1GB"
# The threads share that limit.
MAX_STREAMING_THREADS = 8


def get_build_settings(home: Home) -> dict[str, str]:
    """Each thread buffers a row group of text. Above memory_limit, DuckDB spills to disk."""
    # The Dagster definitions can be loaded before the home exists.
    configured_gb = home.settings_file.exists() and home.settings.database_memory_gb
    return COMMON_SETTINGS | {
        "memory_limit": f"{configured_gb or 1 + 0.35 * (os.cpu_count() or 1):.2f}GB",
        "enable_external_file_cache": "false",
    }


def get_dbt_settings(home: Home) -> dict[str, str]:
    return get_build_settings(home) | {
        "parquet_metadata_cache": "true",
        "preserve_insertion_order": "false",
    }


def apply_memory_limit(connection: duckdb.DuckDBPyConnection, home: Home) -> None:
    _apply_settings(connection, get_build_settings(home))


def apply_reader_settings(connection: duckdb.DuckDBPyConnection, streaming: bool) -> None:
    _apply_settings(connection, COMMON_SETTINGS)
    if streaming:
        connection.execute(f"set memory_limit = '{STREAMING_MEMORY_LIMIT}'")
        connection.execute(
            f"set threads = least(current_setting('threads'), {MAX_STREAMING_THREADS})"
        )


def _apply_settings(connection: duckdb.DuckDBPyConnection, settings: Mapping[str, str]) -> None:
    for name, value in settings.items():
        connection.execute(f"set {name} = '{value}'")
