"""Read-only access to the build database, which only dbt writes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import duckdb

from python_assets.core.errors import UserError
from python_assets.storage.home import Home
from python_assets.warehouse.memory_limits import apply_memory_limit
from python_assets.warehouse.reader import quote_sql_literal

if TYPE_CHECKING:
    import pandas as pd

_HOW_TO_BUILD = "Run `kokkai run`, or the `build` job."
_SCHEMAS = """
    select table_name, schema_name from duckdb_tables where database_name = 'build'
    union all select view_name, schema_name from duckdb_views where database_name = 'build'
"""


@contextmanager
def connect(home: Home) -> Iterator[duckdb.DuckDBPyConnection]:
    """A read-only connection that resolves each dbt model and seed by its unqualified name."""
    _require_database(home)
    with duckdb.connect(home.build_database, read_only=True) as connection:
        connection.execute("set search_path = 'main,main_private'")
        apply_memory_limit(connection, home)
        yield connection


def query(home: Home, sql: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
    with connect(home) as connection:
        return connection.execute(sql, parameters).df()


@contextmanager
def attach_models(
    home: Home, names: Sequence[str]
) -> Iterator[tuple[duckdb.DuckDBPyConnection, dict[str, str]]]:
    """Yield an empty in-memory database, and the qualified name of each model in `names`."""
    with duckdb.connect(config={"temp_directory": str(home.scratch)}) as connection:
        apply_memory_limit(connection, home)
        if names:
            _require_database(home)
            path = quote_sql_literal(home.build_database)
            connection.execute(f"attach {path} as build (read_only)")
        schemas = dict(connection.execute(_SCHEMAS).fetchall())
        if missing := [name for name in names if name not in schemas]:
            raise UserError(f"The dbt model {missing[0]} is not built yet. {_HOW_TO_BUILD}")
        yield connection, {name: f"build.{schemas[name]}.{name}" for name in names}


def _require_database(home: Home) -> None:
    if not home.build_database.exists():
        raise UserError(f"The dbt models are not built yet. {_HOW_TO_BUILD}")
