import pandas as pd

from python_assets.charts.tables import format_number, save_table
from tests.figure_context import create_figure_context


def test_save_table_escapes_latex_and_csv_formulas(home):
    frame = pd.DataFrame({"name": ["=1+1", "自民"], "estimate": [-0.5, None]})
    blocks = [
        [["", "a_b"]],
        [[r"[\input{x}]", format_number(-0.5, "*")], ["none", format_number(None)]],
    ]
    save_table(create_figure_context(home), "table", frame, "100% ~ & #1", blocks, "p < 0.05")

    csv = (home.figures / "table.csv").read_text(encoding="utf-8")
    assert csv == "\ufeffname,estimate\n'=1+1,-0.5\n自民,\n"
    latex = (home.figures / "table.tex").read_text()
    assert r"\caption{100\% \textasciitilde{} \& \#1}" in latex
    assert r"{}[\textbackslash{}input\{x\}] & $-$0.500* \\" in latex
    assert r"{}none & -- \\" in latex
