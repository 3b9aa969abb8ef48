"""Tables in <home>/figures: the values as CSV, and the formatted table as LaTeX."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from python_assets.charts.csv_encoding import encode_csv
from python_assets.charts.figure_manifest import register_files, remove_saved_files
from python_assets.charts.output import FIGURES
from python_assets.core import files
from python_assets.steps.context import StepContext

type Cells = Sequence[str]

_LATEX_ESCAPES = str.maketrans(
    {mark: f"\\{mark}" for mark in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "†": r"\dag{}", "\n": " "}
)


def save_table(
    context: StepContext,
    name: str,
    frame: pd.DataFrame,
    caption: str,
    blocks: Sequence[Sequence[Cells]],
    note: str = "",
) -> None:
    """`blocks` are groups of rows with a rule between them; the first is the header."""
    if context.settings.synthetic:
        caption = f"Synthetic data. {caption}"
    csv_file, latex_file = paths = _get_paths(context, name)
    register_files(context.get_path(FIGURES), paths)
    files.write_bytes(csv_file, encode_csv(frame, context.settings.synthetic))
    files.write_bytes(latex_file, _render_latex(name, caption, blocks, note).encode())


def remove_table(context: StepContext, name: str) -> None:
    remove_saved_files(context.get_path(FIGURES), _get_paths(context, name))


def _get_paths(context: StepContext, name: str) -> list[Path]:
    return [context.get_path(FIGURES) / f"{name}{suffix}" for suffix in (".csv", ".tex")]


def format_number(number: float | None, suffix: str = "") -> str:
    """Format `number` with three decimals and a Unicode minus sign, or as a dash if null."""
    return "--" if pd.isna(number) else f"{number:.3f}{suffix}".replace("-", "−")


def _render_latex(name: str, caption: str, blocks: Sequence[Sequence[Cells]], note: str) -> str:
    def render_row(cells: Cells) -> str:
        # Without the braces, a leading [ or * would be read as an argument of the \\ above.
        return "{}" + " & ".join(cell.translate(_LATEX_ESCAPES) for cell in cells) + " \\\\\n"

    body = "\\midrule\n".join("".join(map(render_row, block)) for block in blocks)
    return (
        "% Needs \\usepackage{booktabs}.\n"
        "\\begin{table}\n\\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}\n"
        f"\\caption{{{caption.translate(_LATEX_ESCAPES)}}}\\label{{tab:{name}}}\n"
        f"\\begin{{tabular}}{{l{'c' * (len(blocks[0][0]) - 1)}}}\n"
        f"\\toprule\n{body}\\bottomrule\n\\end{{tabular}}\n"
        f"\\par\\smallskip\\raggedright {note.translate(_LATEX_ESCAPES)}\n\\end{{table}}\n"
    )
