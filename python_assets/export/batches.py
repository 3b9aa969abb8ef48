"""Reading a table in batches, so that memory use is independent of its size."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, groupby
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from python_assets.export.tables import Column, Table

BATCH_ROWS = 50_000
TEXT_BATCH_ROWS = 5_000

type Batches = Iterator[pa.RecordBatch]


@dataclass(frozen=True)
class TableReader:
    connection: DuckDBPyConnection
    table: Table
    advance: Callable[[int], None]

    @property
    def batch_rows(self) -> int:
        return TEXT_BATCH_ROWS if self.table.has_speech_text else BATCH_ROWS

    def iter_batches(self, expressions: list[str]) -> Batches:
        """Yield at least one batch, so that an empty table still has its columns."""
        query = f"select {', '.join(expressions)} from {self.table.source}"
        rows = self.connection.sql(query).to_arrow_reader(self.batch_rows)
        first = next(rows, pa.RecordBatch.from_pylist([], rows.schema))
        for batch in chain([first], rows):
            yield batch
            self.advance(len(batch))

    def iter_parts(
        self, expressions: list[str], path: Path, max_rows: int
    ) -> Iterator[tuple[Path, Batches]]:
        """Yield each file's path and batches. Above `max_rows`, `path` gets a suffix like -0001."""
        per_file = max(max_rows // self.batch_rows, 1)
        is_split = self.table.n_rows > per_file * self.batch_rows
        numbered = enumerate(self.iter_batches(expressions))
        for part, batches in groupby(numbered, lambda pair: pair[0] // per_file):
            part_path = path.with_stem(f"{path.stem}-{part + 1:04}") if is_split else path
            yield part_path, (batch for _, batch in batches)


def build_flat_expression(column: Column) -> str:
    """SQL for a column in a format that has no lists, infinities or fractions of a second."""
    if column.type.endswith("[]"):
        return f"to_json({column.sql})::varchar"
    if column.type == "DOUBLE":
        return f"case when isfinite({column.sql}) then {column.sql} end"
    if column.type == "TIMESTAMP":
        return f"{column.sql}::timestamp_s"
    # Excel and Stata store every number as a double, which would round a 64-bit hash.
    return f"{column.sql}::varchar" if column.name.endswith("_hash") else column.sql


def is_text(column: Column) -> bool:
    """Whether `build_flat_expression` returns text."""
    return column.type == "VARCHAR" or column.type.endswith("[]") or column.name.endswith("_hash")
