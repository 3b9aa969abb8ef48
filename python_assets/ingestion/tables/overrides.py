"""The files in `<home>/overrides/`, which the user edits and each run reads."""

from pathlib import Path

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.core.text_decoding import decode_text
from python_assets.ingestion.tables.file_readers import SUFFIXES, TEXT_SUFFIXES, is_table_file
from python_assets.ingestion.tables.layout import Layout, Row
from python_assets.ingestion.tables.layouts.overrides import OVERRIDES
from python_assets.ingestion.tables.reader import read_file
from python_assets.storage.home import Home


def write_override_headers(home: Home) -> None:
    """Create each missing file. The byte-order mark makes Excel keep it in UTF-8."""
    for file_name, layout in OVERRIDES.items():
        if not (home.overrides / file_name).exists():
            header = ",".join(layout.header) + "\n"
            files.write_bytes(home.overrides / file_name, header.encode("utf-8-sig"))


def refresh_overrides(home: Home) -> None:
    """Read all the files, then write those whose rows changed. An absent or blank file has none."""
    rows: dict[str, list[Row]] = {}
    for file in files.list_files(home.overrides):
        name = f"{file.stem.lower()}.csv"
        if file.parent != home.overrides or name not in OVERRIDES or not is_table_file(file):
            _report_unknown_file(home, file)
            continue
        # The header that `kokkai init` wrote may remain beside the user's file.
        if file_rows := _read_rows(file, OVERRIDES[name]):
            if name in rows:
                raise UserError(
                    f"Both {rows[name][0]['source_file']} and {file.name} in {home.overrides} have "
                    "rows. Merge them into one file, and delete the other."
                )
            rows[name] = file_rows
    with home.lock():
        for name, layout in OVERRIDES.items():
            layout.dataset.replace(home, rows.get(name, []))


def _report_unknown_file(home: Home, file: Path) -> None:
    """Raise if `file` may hold corrections. For any other file, such as notes, only warn."""
    stems = [Path(name).stem for name in OVERRIDES]
    message = (
        f"{file} is not a known override, and is not read. Move it out of {home.overrides}, or "
        f"save it there as one of {', '.join(stems)}, in one of the formats {' '.join(SUFFIXES)}."
    )
    is_spreadsheet = file.suffix.lower() in {*SUFFIXES, ".xls", ".xlsm", ".ods", ".numbers"} - {
        ".txt"
    }
    if is_spreadsheet or file.name.lower().partition(".")[0] in stems:
        raise UserError(message)
    log.warning(message)


def _read_rows(file: Path, layout: Layout) -> list[Row]:
    try:
        if file.suffix.lower() in TEXT_SUFFIXES and not decode_text(file.read_bytes()).strip():
            return []
        tables = read_file(file, [layout])
    except UserError as error:
        raise UserError(f"Cannot read {file}: {error}.") from None
    return [row | {"source_file": file.name} for table in tables for row in table.rows]
