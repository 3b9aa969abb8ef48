"""Escaping of CSV cells that a spreadsheet would evaluate as formulas."""

import re
from typing import Any

# Valid in Python and DuckDB. Japanese Excel also accepts the full-width signs.
FORMULA_PATTERN = r"^[-=+@－＝＋＠\t\r\n]"
_FORMULA = re.compile(FORMULA_PATTERN)


def escape_csv_formula(cell: Any) -> Any:
    """Prefix an apostrophe to a string that matches FORMULA_PATTERN."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
