import codecs
import csv
import sys
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import typer

from python_assets.core.csv_escaping import escape_csv_formula
from python_assets.storage.home import Home

MAX_TABLE_ROWS = 200

OutputFormat = Annotated[Literal["table", "csv", "json"], typer.Option("--format")]
type Rows = Iterator[tuple[Any, ...]]


def run_query(query: str, output_format: OutputFormat = "table") -> None:
    """Run a read-only query on the warehouse."""
    from python_assets.warehouse import reader

    with reader.open_warehouse(Home.open()) as connection:
        print_query(connection, query, output_format)


def print_query(connection: Any, query: str, output_format: str) -> None:
    from python_assets.warehouse import reader

    # Selecting again gives repeated column names a suffix.
    result = reader.execute_read_only_query(connection, query).select("*")
    if output_format == "table":
        result.show(max_rows=MAX_TABLE_ROWS, max_width=None if sys.stdout.isatty() else 10_000)
    else:
        write = _print_csv if output_format == "csv" else _print_json
        write(result.columns, _iterate_rows(connection.execute(query)))


def _print_csv(column_names: list[str], rows: Rows) -> None:
    # Bypasses the encoding and newline translation of sys.stdout.
    writer = csv.writer(codecs.getwriter("utf-8")(sys.stdout.buffer), lineterminator="\n")
    writer.writerow(map(escape_csv_formula, column_names))
    writer.writerows(map(escape_csv_formula, row) for row in rows)


def _print_json(column_names: list[str], rows: Rows) -> None:
    import msgspec

    encode = msgspec.json.Encoder(decimal_format="number", enc_hook=str).encode
    write, separator = sys.stdout.buffer.write, b"["
    for row in rows:
        write(separator + encode(dict(zip(column_names, row, strict=True))))
        separator = b",\n"
    write(b"[]\n" if separator == b"[" else b"]\n")


def _iterate_rows(cursor: Any) -> Rows:
    while rows := cursor.fetchmany(2048):
        yield from rows
