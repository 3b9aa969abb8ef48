"""Parquet, with the published types and each column's description in its metadata."""

from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.export.batches import TableReader

NOTES = """\
    pandas.read_parquet("data/speech_panel.parquet")     # Python
    arrow::read_parquet("data/speech_panel.parquet")     # R
"""


def write_table(reader: TableReader, directory: Path) -> list[Path]:
    columns = reader.table.columns
    batches = reader.iter_batches([column.sql for column in columns])
    first = next(batches)
    fields = (
        field.with_metadata({"description": column.description})
        for field, column in zip(first.schema, columns, strict=True)
    )
    path = directory / f"{reader.table.name}.parquet"
    schema = pa.schema(fields)
    with path.open("wb") as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
        for batch in chain([first], batches):
            writer.write_batch(batch)
    return [path]
