"""Labels and number formats for the terms of the regressions and studies."""

from collections.abc import Sequence
from typing import Any

from python_assets.analyses.paper_findings import ALPHA
from python_assets.charts.tables import format_number

TERM_LABELS = {
    "sentiment_score": "Sentiment Score",
    "seniority": "Seniority",
    "electoral_time": "Electoral Time",
    "legislative_time": "Legislative Time",
    "electoral_strength": "Electoral Strength",
    "intercept": "Intercept",
}
type Row = dict[str, Any]


def format_estimate(row: Row) -> str:
    """Append * to a significant estimate, and † to one that rests on too few legislators."""
    is_significant = row["p_value"] is not None and row["p_value"] < ALPHA
    marks = "*" * is_significant + "†" * row.get("has_few_legislators", 0)
    return format_number(row["estimate"], marks)


def format_term(term: str, columns: Sequence[Row | None]) -> list[list[str]]:
    """Return a term's estimates and their standard errors. None is a model without the term."""
    errors = (row["std_error"] if row else None for row in columns)
    return [
        [TERM_LABELS[term], *(format_estimate(row) if row else "" for row in columns)],
        ["", *("" if error is None else f"({format_number(error)})" for error in errors)],
    ]


def format_outcome(name: str) -> str:
    return name.replace("_", " ").capitalize()
