"""Read the answer files that a coder's page saves, including copies saved by a spreadsheet."""

from collections.abc import Iterable
from pathlib import Path

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.file_readers import is_table_file
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.ingestion.tables.reader import read_file
from python_assets.storage.schemas.coding_answers import CODING_ANSWERS

_ANSWER_LAYOUT = Layout(
    "a coder's answers",
    CODING_ANSWERS,
    (
        Column("study_id"),
        Column("coder", parse=cell_parsers.make_range_parser(1, 9999)),
        Column("coder_kind", parse=cell_parsers.make_enum_parser("human", "model", "simulated")),
        Column("pair", parse=cell_parsers.make_range_parser(1, 99999)),
        Column(
            "choice", parse=cell_parsers.make_choice_parser({"a": "A", "b": "B"}), nullable=True
        ),
    ),
    unique=("study_id", "coder", "pair"),
    allows_short_rows=True,
)


def read_answer_files(paths: Iterable[Path]) -> dict[Path, list[Row]]:
    """Return the rows of each file. In a directory, files that are not tables are skipped."""
    rows_by_file: dict[Path, list[Row]] = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"There is no file or directory {path}.")
        tables = list(filter(is_table_file, files.list_files(path)))
        if not tables:
            raise UserError(f"No table in {path}. Coders send the file that Save answers makes.")
        rows_by_file |= {file: _read_answers(file) for file in tables}
    return rows_by_file


def _read_answers(file: Path) -> list[Row]:
    try:
        return [row for table in read_file(file, [_ANSWER_LAYOUT]) for row in table.rows]
    except UserError as error:
        raise UserError(f"Cannot import {file}: {error}. Nothing was imported.") from None
