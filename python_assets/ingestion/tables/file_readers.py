"""Read a CSV, Excel, Stata or Parquet file as grids of uninterpreted strings."""

import csv
import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from python_assets.core.errors import UserError
from python_assets.core.text_decoding import decode_text

TEXT_SUFFIXES = (".csv", ".tsv", ".tab", ".txt")
SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".dta", ".parquet")
MAX_BYTES = 200 * 2**20
MAX_ROWS = 200_000

# The default, 131,072 characters, is less than a speech with appended documents.
csv.field_size_limit(MAX_BYTES)


@dataclass(frozen=True)
class Grid:
    """A sheet, or a text file split on one delimiter. `error_prefix` locates it in messages."""

    error_prefix: str
    rows: Iterator[list[str]]
    delimiter: str | None = None


def is_table_file(file: Path) -> bool:
    # Excel keeps a ~$ lock file beside an open workbook.
    return file.suffix.lower() in SUFFIXES and not file.name.startswith("~$")


def open_grids(file: Path) -> list[list[Grid]]:
    """Return each sheet's candidate grids. A text file has one per possible delimiter."""
    _check_size(file.stat().st_size)
    suffix, data = file.suffix.lower(), file.read_bytes()
    if suffix in TEXT_SUFFIXES:
        content = decode_text(data)
        return [[Grid("", _parse_csv(content, delimiter), delimiter) for delimiter in ",\t;|"]]
    try:
        if suffix == ".xlsx":
            return [[grid] for grid in _read_sheets(data)]
        return [[_read_stata(data) if suffix == ".dta" else _read_parquet(data)]]
    except UserError:
        raise
    except Exception as error:  # The libraries raise a dozen unrelated types on corrupt files.
        raise UserError(
            f"it is not a readable {suffix} file ({error}); download or save it again"
        ) from error


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(
            f"it is {size // 2**20} MiB, and the limit for a table is "
            f"{MAX_BYTES // 2**20} MiB; split it, or delete the columns that are not read"
        )


def _parse_csv(content: str, delimiter: str) -> Iterator[list[str]]:
    lines = io.StringIO(content.rstrip("\x1a"), newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    row_count = 0
    try:
        for row_count, row in enumerate(reader, start=1):  # noqa: B007
            yield row
    except csv.Error as error:
        raise BrokenQuotesError(
            f"row {row_count + 1}: a quoted cell is not closed properly ({error}); "
            "close it, and double any quotation mark inside it"
        ) from error


class BrokenQuotesError(UserError):
    """Raised for a malformed file, and for a valid one split on the wrong delimiter."""


def _read_sheets(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        _check_size(sum(member.file_size for member in archive.infolist()))
    grids = []
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
        sheet.reset_dimensions()  # Some writers record too small a range, which would drop rows.
        rows = [[_format_cell(cell) for cell in row] for row in sheet.iter_rows()]
        grids.append(Grid(f"sheet {sheet.title}, ", iter(rows)))
    return grids


def _format_cell(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.data_type == "n" and "%" in cell.number_format:
        return f"{cell.value * 100:.10g}%"
    return str(cell.value)


def _read_stata(data: bytes) -> Grid:
    import pandas as pd

    frame = pd.read_stata(io.BytesIO(data), convert_categoricals=False)
    cells = frame.astype(object).where(frame.notna(), "")

    def iter_rows() -> Iterator[list[str]]:
        yield list(frame.columns)
        for row in cells.itertuples(index=False, name=None):
            yield [str(value) for value in row]

    return Grid("", iter_rows())


def _read_parquet(data: bytes) -> Grid:
    import pyarrow as pa
    import pyarrow.parquet as pq

    file = pq.ParquetFile(pa.BufferReader(data))
    rows, size = [file.schema_arrow.names], 0
    # The metadata's sizes are those of dictionary-encoded values, so each batch is measured.
    for batch in file.iter_batches(batch_size=256, use_threads=False):
        _check_size(size := size + batch.nbytes)
        columns = [column.to_pylist() for column in batch.columns]
        for values in zip(*columns, strict=True):
            rows.append(["" if value is None else str(value) for value in values])
    return Grid("", iter(rows))
