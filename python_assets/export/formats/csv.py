"""CSV that Excel opens directly, without evaluating, truncating or converting any value."""

import codecs
import math
from pathlib import Path

from pyarrow.csv import WriteOptions, write_csv

from python_assets.core.csv_escaping import FORMULA_PATTERN
from python_assets.export.batches import TableReader, build_flat_expression, is_text
from python_assets.export.tables import SPEECH_TEXT_COLUMNS, Column
from python_assets.warehouse.reader import quote_sql_literal

# Excel's limits are 1,048,576 rows per sheet and 32,767 UTF-16 units per cell.
FILE_ROWS = 1_000_000
CELL_CHARACTERS = 32_000
# Excel would convert 007, 12e34 and 16 digits to numbers, and 3-4 to a date.
_CONVERTED_PATTERN = r"^(0\d+|\d+[eE]\d+|\d{16,}|\d{1,2}[-/]\d{1,2})$"
_NEEDS_ESCAPE = quote_sql_literal(f"{FORMULA_PATTERN}|{_CONVERTED_PATTERN}")

NOTES = f"""\
- The files are UTF-8 with a byte-order mark. An empty cell is unknown, and a list is a JSON array.
- Text that a spreadsheet would run or change (`=A1`, `-x`, `007`) has an apostrophe added before
  it. Numbers never have one.
- A table of more than {FILE_ROWS:,} rows is in numbered files. Text of more than
  {CELL_CHARACTERS:,} characters goes on in the columns `text_2`, `text_3` and so on.
"""


def write_table(reader: TableReader, directory: Path) -> list[Path]:
    table, paths = reader.table, []
    expressions = [sql for column in table.columns for sql in _build_expressions(reader, column)]
    for path, batches in reader.iter_parts(expressions, directory / f"{table.name}.csv", FILE_ROWS):
        with path.open("wb") as file:
            file.write(codecs.BOM_UTF8)
            for index, batch in enumerate(batches):
                write_csv(batch, file, WriteOptions(include_header=index == 0))
        paths.append(path)
    return paths


def _build_expressions(reader: TableReader, column: Column) -> list[str]:
    if not is_text(column):
        return [f"{build_flat_expression(column)} as {column.sql}"]
    chunks = {column.name: build_flat_expression(column)}
    if column.name in SPEECH_TEXT_COLUMNS:
        query = f"select coalesce(max(length({column.sql})), 0) from {reader.table.source}"
        [(max_length,)] = reader.connection.execute(query).fetchall()
        for index in range(math.ceil(max_length / CELL_CHARACTERS)):
            name = f"{column.name}_{index + 1}" if index else column.name
            start = index * CELL_CHARACTERS + 1
            chunks[name] = f"substring({column.sql}, {start}, {CELL_CHARACTERS})"
    return [
        f"""if(regexp_matches({text}, {_NEEDS_ESCAPE}), '''' || {text}, {text}) as "{name}" """
        for name, text in chunks.items()
    ]
