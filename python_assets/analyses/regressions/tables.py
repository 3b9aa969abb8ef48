"""Formats the regressions as tables, with a column per analysis and rows per term."""

from collections.abc import Callable

from python_assets.analyses.paper_findings import NEGATIVE, POSITIVE
from python_assets.analyses.regressions.designs import DESIGNS, SIDES
from python_assets.analyses.terms import TERM_LABELS, Row, format_estimate, format_term

type Blocks = list[list[list[str]]]
type FormatTerm = Callable[[str, list[Row | None]], list[list[str]]]

_HEADER = [
    ["", *(f"({design.number})" for design in DESIGNS)],
    ["House", *(design.house.capitalize() for design in DESIGNS)],
    ["Tier", *(design.label.partition(": ")[2] for design in DESIGNS)],
]
_TERMS = DESIGNS[-1].terms
_BLANKS = [""] * len(DESIGNS)
_SIGNS = {POSITIVE: "+", NEGATIVE: "−", None: ""}
_SIGNIFICANCE = {
    "significant": "sig.",
    "mostly significant": "m. sig.",
    "sometimes significant": "s. sig.",
    "mostly not significant": "m. n.s.",
    "not significant": "n.s.",
    None: "",
}
COMPARISON_NOTE = (
    "Paper: the sign and significance in the text of Matsuo and Fukumoto (2025), section 4.1.3. "
    "sig.: significant; n.s.: not significant; m.: mostly; s.: sometimes; blank: not stated."
)


def format_coefficients(results: list[Row]) -> Blocks:
    blocks = _build_blocks(results, format_term)
    for side, block in zip(SIDES, blocks, strict=True):
        rows = _select_rows(results, side, _TERMS[0])
        for label, field in (("Speeches", "n_speeches"), ("Legislators", "n_legislators")):
            block.append([label, *(f"{row[field]:,}" for row in rows)])
    return [_HEADER, *blocks]


def format_comparison(comparison: list[Row]) -> Blocks:
    def format_finding(row: Row) -> str:
        return f"{_SIGNS[row['paper_sign']]} {_SIGNIFICANCE[row['paper_significance']]}".strip()

    def format_rows(term: str, columns: list[Row | None]) -> list[list[str]]:
        return [
            [TERM_LABELS[term], *(format_estimate(row) if row else "" for row in columns)],
            ["(paper)", *(format_finding(row) if row else "" for row in columns)],
        ]

    return [_HEADER, *_build_blocks(comparison, format_rows)]


def _build_blocks(rows: list[Row], format_rows: FormatTerm) -> Blocks:
    blocks = []
    for side in SIDES:
        blocks.append([[side.upper(), *_BLANKS]])
        for term in _TERMS:
            by_analysis = {row["analysis"]: row for row in _select_rows(rows, side, term)}
            blocks[-1] += format_rows(term, [by_analysis.get(design.number) for design in DESIGNS])
    return blocks


def _select_rows(rows: list[Row], side: str, term: str) -> list[Row]:
    return [row for row in rows if (row["side"], row["term"]) == (side, term)]
