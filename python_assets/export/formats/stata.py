"""Stata 14 files, with dates as dates and the descriptions as labels."""

import textwrap
from datetime import datetime
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from python_assets.export.batches import TableReader, build_flat_expression, is_text
from python_assets.export.tables import Column

# pandas builds each file in memory, which limits the batches per file.
FILE_BATCHES = 5
LABEL_CHARACTERS = 80
# A str column pads every row to the longest value; a strL column does not.
MAX_STR_BYTES = 244
_DATE_FORMATS = {"DATE": "td", "TIMESTAMP": "tc"}
_NULLABLE = {pa.int32(): pd.Int32Dtype(), pa.int64(): pd.Int64Dtype()}
# A fixed timestamp keeps the checksums of a snapshot reproducible.
_TIMESTAMP = datetime(2000, 1, 1)

NOTES = """\
The files need Stata 14 or later. True is 1 and false is 0, unknown is `.` or an empty string, and a
list is a JSON array. Labels are cut at 80 characters; the codebook has them whole. A large table is
in numbered files:

    local parts : dir "data" files "speech_panel*.dta"
    local parts : list sort parts
    clear
    foreach part of local parts {
        append using "data/`part'"
    }
"""


def write_table(reader: TableReader, directory: Path) -> list[Path]:
    table, paths = reader.table, []
    expressions = [f"{_build_expression(column)} as {column.sql}" for column in table.columns]
    dates = {c.name: _DATE_FORMATS[c.type] for c in table.columns if c.type in _DATE_FORMATS}
    texts = [column.name for column in table.columns if is_text(column)]
    max_rows = FILE_BATCHES * reader.batch_rows
    for path, batches in reader.iter_parts(expressions, directory / f"{table.name}.dta", max_rows):
        rows = pa.Table.from_batches(batches)
        frame = rows.to_pandas(date_as_object=False, types_mapper=_NULLABLE.get)
        frame.astype(dict.fromkeys(texts, object)).to_stata(
            path,
            version=118,
            write_index=False,
            time_stamp=_TIMESTAMP,
            data_label=_truncate_label(table.description),
            variable_labels={c.name: _truncate_label(c.description) for c in table.columns},
            convert_dates=dict(dates),
            convert_strl=[name for name in texts if _get_max_bytes(rows[name]) > MAX_STR_BYTES],
        )
        paths.append(path)
    return paths


def _build_expression(column: Column) -> str:
    if is_text(column):
        return f"coalesce({build_flat_expression(column)}, '')"
    return f"{column.sql}::integer" if column.type == "BOOLEAN" else build_flat_expression(column)


def _get_max_bytes(texts: pa.ChunkedArray) -> int:
    return pc.max(pc.binary_length(texts)).as_py() or 0


def _truncate_label(description: str) -> str:
    return textwrap.shorten(description, LABEL_CHARACTERS, placeholder="...")
