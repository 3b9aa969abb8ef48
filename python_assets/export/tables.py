"""The published tables to export, with the descriptions from dbt's documentation."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from duckdb import DuckDBPyConnection

from python_assets.core.errors import UserError

# The columns that contain speech text: speeches, their sentences and the themes' examples.
SPEECH_TEXT_COLUMNS = ("text", "example")
_CATALOG_QUERY = """
    select table_name, tables.comment, list(
        (column_name, data_type, columns.comment) order by column_index
    )
    from duckdb_tables as tables
    inner join duckdb_columns as columns using (database_name, schema_name, table_name)
    where database_name = current_database() and schema_name = 'main'
    group by all order by table_name
"""


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    description: str

    @property
    def sql(self) -> str:
        return f'"{self.name}"'


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    columns: list[Column]
    omitted: list[Column]
    n_rows: int
    source: str

    @property
    def has_speech_text(self) -> bool:
        return any(column.name in SPEECH_TEXT_COLUMNS for column in self.columns)


def list_export_tables(
    connection: DuckDBPyConnection, table_names: Sequence[str], with_text: bool
) -> list[Table]:
    """The tables in `table_names` (default: all), plus the redacted build_info."""
    catalog = {name: rest for name, *rest in connection.execute(_CATALOG_QUERY).fetchall()}
    for name in table_names:
        if name not in catalog:
            suggestions = get_close_matches(name, catalog) or catalog
            raise UserError(f"Unknown table {name!r}. Did you mean {', '.join(suggestions)}?")
    tables = []
    for name in sorted({*(table_names or catalog), "build_info"}):
        description, fields = catalog[name]
        columns = [Column(column, kind, _join_lines(text)) for column, kind, text in fields]
        omitted = [] if with_text else [c for c in columns if c.name in SPEECH_TEXT_COLUMNS]
        source = "redacted_build_info" if name == "build_info" else f'"{name}"'
        [(n_rows,)] = connection.execute(f"select count(*) from {source}").fetchall()
        included = [column for column in columns if column not in omitted]
        tables.append(Table(name, _join_lines(description), included, omitted, n_rows, source))
    return tables


def _join_lines(comment: str | None) -> str:
    return " ".join((comment or "").split())
