"""Query results as scripts, the only data format that a file: page can load."""

import json
from collections.abc import Sequence
from typing import Any, TypedDict

from duckdb import DuckDBPyConnection


class Table(TypedDict):
    """A query result, which the page converts to a list of objects."""

    columns: list[str]
    rows: list[Any]


def query_table(warehouse: DuckDBPyConnection, query: str, parameters: Sequence[Any] = ()) -> Table:
    result = warehouse.execute(query, parameters)
    return {"columns": [column[0] for column in result.description], "rows": result.fetchall()}


def round_columns(*columns: str) -> str:
    return ", ".join(f"round({column}, 3) as {column}" for column in columns)


def serialize_script(name: str, value: Any) -> tuple[str, bytes]:
    data = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)
    return f"data/{name}.js", f'receiveData("{name}",{data});\n'.encode()
