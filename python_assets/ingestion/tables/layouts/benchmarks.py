"""The user's own measure of members' or parties' positions: a survey, or experts' scores."""

import math
import re
from pathlib import PurePath

from python_assets.ingestion.tables import cell_parsers
from python_assets.ingestion.tables.date_parsers import parse_date
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas import reference

# No commas: on a scale, 1,250 is as likely to be a decimal as a thousand.
_SIGNED = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)


def _parse_signed_number(cell: str) -> float:
    number_text = cell_parsers.normalize_cell(cell).replace("−", "-")
    if not _SIGNED.fullmatch(number_text) or not math.isfinite(float(number_text)):
        raise ValueError("is not a number written like 4 or -0.25; leave it empty for no answer")
    return float(number_text)


def _infer_benchmark_name(rows: list[Row], file_name: str) -> None:
    """The name defaults to the file name. A benchmark must have one date per topic."""
    first_rows: dict[tuple[str, str | None], Row] = {}
    for row in rows:
        row["benchmark"] = row["benchmark"] or PurePath(file_name).stem
        first = first_rows.setdefault((row["benchmark"], row["topic"]), row)
        if row["as_of_date"] != first["as_of_date"]:
            raise ValueError(
                f"rows {first['source_row']} and {row['source_row']} differ in date; give every "
                "row the same one, or name each wave in a column headed benchmark"
            )


BENCHMARKS = Layout(
    "your own benchmark",
    reference.OWN_BENCHMARKS,
    (
        Column("name", "name|氏名", cell_parsers.parse_name),
        Column("value", "value|値", _parse_signed_number, nullable=True),
        Column("topic", optional=True),
        Column("benchmark", optional=True),
        Column("as_of_date", "date|as_of_date|as_of", parse_date, optional=True),
        Column("house", parse=cell_parsers.parse_house, optional=True),
    ),
    scope=("benchmark", "topic"),
    infer_fields=_infer_benchmark_name,
    checks_misspellings=True,
)
