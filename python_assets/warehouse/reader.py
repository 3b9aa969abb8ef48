"""Read-only access to the published warehouse."""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from python_assets.core.errors import UserError
from python_assets.storage.home import Home
from python_assets.warehouse.memory_limits import apply_reader_settings


def require_warehouse(home: Home) -> None:
    if not home.warehouse.exists():
        raise UserError(f"Nothing is published in {home.root} yet. Run `kokkai run`.")


def connect(home: Home, streaming: bool = False) -> duckdb.DuckDBPyConnection:
    """Open the current warehouse read-only. `streaming` bounds memory, for a single scan."""
    require_warehouse(home)
    spill_directory = Path(tempfile.gettempdir()) / f"kokkai-{uuid.uuid4().hex}"
    config = {"autoinstall_known_extensions": "false", "temp_directory": str(spill_directory)}
    # duckdb.connect(path) would reuse a cached instance of the file that was since replaced.
    connection = duckdb.connect(config=dict(config))
    try:
        connection.execute(f"attach {quote_sql_literal(home.warehouse)} as warehouse (read_only)")
    except duckdb.Error as error:
        connection.close()
        raise UserError(
            f"Cannot open {home.warehouse}: {error} If another program has it open for writing, "
            "close that; otherwise `kokkai run` publishes it again."
        ) from None
    connection.execute("use warehouse")
    apply_reader_settings(connection, streaming)
    return connection


@contextmanager
def open_warehouse(home: Home, streaming: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
    """Connect for a user's query, and convert DuckDB's errors to UserError."""
    with connect(home, streaming) as connection:
        try:
            yield connection
        except duckdb.Error as error:
            raise UserError(str(error)) from None


def execute_read_only_query(
    connection: duckdb.DuckDBPyConnection, query: str, parameters: object = None
) -> duckdb.DuckDBPyRelation:
    """Execute `query` if it is a single SELECT. A read-only connection still permits COPY TO."""
    types = [statement.type for statement in connection.extract_statements(query)]
    if types == [duckdb.StatementType.MULTI]:
        # A statement that contains a PIVOT. It parses as a subquery only if it is a query.
        connection.extract_statements(f"from ({query.rstrip().rstrip(';')}\n)")
    elif types != [duckdb.StatementType.SELECT]:
        actual = ", ".join(kind.name for kind in types) or "no statement"
        raise UserError(
            f"The warehouse is read-only: expected one SELECT, PIVOT or DESCRIBE; got {actual}."
        )
    return connection.sql(query, params=parameters)


def quote_sql_literal(value: object) -> str:
    """Return `value` as an SQL string literal, for statements that accept no parameter."""
    return "'" + str(value).replace("'", "''") + "'"
