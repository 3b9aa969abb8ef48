"""Read a file's tables. An error names the row and the cause; the caller adds the file."""

import re
from collections.abc import Sequence
from pathlib import Path

from python_assets.core.errors import UserError
from python_assets.ingestion.tables.cell_parsers import MISSING_VALUES, normalize_cell
from python_assets.ingestion.tables.file_readers import MAX_ROWS, open_grids
from python_assets.ingestion.tables.header_detection import MAX_HEADER_ROW, Header, find_header
from python_assets.ingestion.tables.layout import Column, Layout, Row, Table

_TOTALS = frozenset({"total", "totals", "sum", "計", "合計", "小計", "総計"})


class UnsupportedFileError(UserError):
    """A file of no known type or layout: skipped in a directory, an error if passed by name."""


def read_file(file: Path, layouts: Sequence[Layout]) -> list[Table]:
    """Read each sheet that has the columns of a layout; of two that match, the first is used."""
    headers = [find_header(grids, layouts) for grids in open_grids(file)]
    matches = [header for header in headers if not header.missing]
    for header in headers:
        if header.missing and (header.missing_share < 0.5 or (len(layouts) == 1 and not matches)):
            # If another sheet matches, skipping this one would drop its rows silently.
            raise (UserError if matches else UnsupportedFileError)(
                f"{header.grid.error_prefix}row {header.row_number}: the header of "
                f"{header.layout.title} is missing {', '.join(header.missing)}; "
                "add or rename the columns"
            )
    if not matches:
        raise UnsupportedFileError(
            f"none of its first {MAX_HEADER_ROW} rows is the header of a known table "
            "(see docs/using/reference-data.md)"
        )
    return [_read_table(file.name, header) for header in matches]


def _read_table(file_name: str, header: Header) -> Table:
    layout, columns, row_number = header.layout, header.layout.columns, header.row_number
    rows: list[Row] = []
    first_seen: dict[tuple[object, ...], int] = {}
    try:
        indices = header.get_column_indices()
        for row_number, cells in enumerate(header.grid.rows, start=header.row_number + 1):
            if cells == header.cells or not any(cell.strip() for cell in cells):
                continue
            if len(rows) == MAX_ROWS:
                raise ValueError(f"the limit for a table is {MAX_ROWS:,} rows; split the file")
            row = _read_row(_align_cells(cells, header), indices, header)
            key = tuple(row[field] for field in layout.unique)
            if key and first_seen.setdefault(key, row_number) != row_number:
                raise ValueError(f"it repeats row {first_seen[key]}; keep one of them")
            rows.append(row | {"source_row": row_number})
    except ValueError as error:
        raise UserError(f"{header.grid.error_prefix}row {row_number}: {error}") from error
    fingerprints = frozenset(repr([row[column.field] for column in columns]) for row in rows)
    if layout.infer_fields and rows:
        try:
            layout.infer_fields(rows, file_name)
        except ValueError as error:
            raise UserError(f"{header.grid.error_prefix}{error}") from error
    return Table(layout, file_name, rows, fingerprints)


def _align_cells(cells: list[str], header: Header) -> list[str]:
    """Pad `cells` to the header's width. Reject a line of text whose cells may be misaligned."""
    width, delimiter = len(header.cells), header.grid.delimiter
    may_stop_early = header.layout.allows_short_rows and len(cells) > 1
    is_short = any(header.cells[len(cells) :]) and not may_stop_early
    if delimiter and (is_short or any(cell.strip() for cell in cells[width:])):
        raise ValueError(
            f"it has {len(cells)} cells and the header has {width}; delete the row if it is a "
            f"note, or give it one cell per column and quote any that contains {delimiter!r}"
        )
    return cells + [""] * (width - len(cells))


def _read_row(cells: list[str], indices: list[tuple[Column, int]], header: Header) -> Row:
    layout = header.layout
    row: Row = dict.fromkeys(column.field for column in layout.columns) | dict(layout.constants)
    for column, index in indices:
        cell, label = cells[index], header.cells[index].strip()
        normalized, is_non_null = normalize_cell(cell), not (column.nullable or column.optional)
        if is_non_null and normalized in _TOTALS:
            raise ValueError(f"{label} {cell!r} marks a total; delete the row")
        if is_non_null and normalized in MISSING_VALUES:
            raise ValueError(f"{label} is empty; fill it in, or delete the row if it is a note")
        if normalized in MISSING_VALUES:
            continue
        try:
            row[column.field] = value = column.parse(cell)
            if header.grid.delimiter == ";" and isinstance(value, int | float):
                _reject_european_number(normalized)
        except ValueError as error:
            raise ValueError(f"{label} {cell[:60]!r} {error}") from error
    if layout.check_row:
        layout.check_row(row)
    return row


def _reject_european_number(cell: str) -> None:
    """Semicolons come from locales that use a decimal comma."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell):
        raise ValueError("could be thousands or a decimal; save the file with commas between cells")
