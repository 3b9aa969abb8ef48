"""Read the input texts of `kokkai score`."""

import io
from pathlib import Path

import msgspec

from python_assets.core.errors import UserError
from python_assets.core.text_decoding import decode_text
from python_assets.ingestion.minutes.arrow_conversion import split_speech
from python_assets.ingestion.tables import file_readers
from python_assets.ingestion.tables.layout import Row, normalize_heading


def read_texts(file: Path) -> tuple[list[Row], list[str]]:
    """Return the rows of `file` unchanged, and each `text` normalised like a stored speech."""
    is_table = file.suffix.lower() in file_readers.SUFFIXES
    try:
        rows = _read_table(file) if is_table else _read_json_lines(file)
    except UserError as error:
        raise UserError(f"Cannot read {file}: {error}.") from None
    return rows, [normalize_speech(row["text"]) for row in rows]


def normalize_speech(text: str | None) -> str:
    return split_speech(text or "")[1]


def _read_json_lines(file: Path) -> list[Row]:
    rows = []
    lines = io.StringIO(decode_text(file.read_bytes()), newline=None)
    for number, line in enumerate(lines, start=1):
        if line.strip():
            try:
                rows.append(msgspec.json.decode(line, type=Row))
            except (msgspec.MsgspecError, RecursionError) as error:
                raise UserError(f"line {number} is not a JSON object ({error})") from None
            if not isinstance(rows[-1].get("text", 0), str | None):
                raise UserError(f"line {number} has no `text` that is a string")
    return rows


def _read_table(file: Path) -> list[Row]:
    for grid in (grid for sheet in file_readers.open_grids(file) for grid in sheet):
        lines = enumerate(grid.rows, start=1)
        try:
            header = next((row for _, row in lines if "text" in map(normalize_heading, row)), None)
        except file_readers.BrokenQuotesError:
            continue
        if header is not None:
            names = ["text" if normalize_heading(name) == "text" else name for name in header]
            if repeated := {name for name in names if name and names.count(name) > 1}:
                raise UserError(f"the column `{min(repeated)}` appears twice")
            return [_create_row(names, cells, number) for number, cells in lines if any(cells)]
    raise UserError("it has no column named `text`")


def _create_row(names: list[str], cells: list[str], number: int) -> Row:
    if any(cells[len(names) :]):
        raise UserError(f"row {number} has more cells than the header; put the text in quotes")
    return dict.fromkeys(names, "") | dict(zip(names, cells, strict=False))
