"""Each estimated study as a table and a figure in <home>/figures, named study_<its name>."""

from pathlib import Path

from python_assets.analyses.studies.datasets import STUDY_MEMBERS, STUDY_PREDICTIONS, STUDY_RESULTS
from python_assets.analyses.terms import Row, format_outcome, format_term
from python_assets.charts.output import FIGURES, remove_stale_figures, save_figure
from python_assets.charts.tables import save_table
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import DatasetInput

EXPORTED_INPUTS = tuple(map(DatasetInput, (STUDY_RESULTS, STUDY_PREDICTIONS, STUDY_MEMBERS)))
PREFIX = "study_"
_NOTE = "* p < 0.05. Standard errors in parentheses. The unit of observation is a member."
_FIRTH_NOTE = " Firth's logit is tested by the penalised likelihood ratio."


def export_studies(context: StepContext) -> Outputs:
    """Save each estimated study, and remove the files of the others."""
    estimated = [row for row in context.read(STUDY_RESULTS).to_pylist() if row["reason"] is None]
    names = sorted({row["study"] for row in estimated})
    pngs = [_export_study(context, n, [r for r in estimated if r["study"] == n]) for n in names]
    remove_stale_figures(context, PREFIX, pngs)
    return {FIGURES: pngs}


def _export_study(context: StepContext, name: str, results: list[Row]) -> Path:
    from python_assets.analyses.studies.figure import plot_probabilities

    title = context.settings.studies[name].title or name
    note = _NOTE + _FIRTH_NOTE * any(row["estimator"] == "firth" for row in results)
    frame = STUDY_RESULTS.to_table(results).to_pandas()
    save_table(context, PREFIX + name, frame, title, _format_table(results), note)
    predictions = context.read(STUDY_PREDICTIONS, study=name).to_pylist()
    members = context.read(STUDY_MEMBERS, study=name).to_pylist()
    chart = plot_probabilities(title, results, predictions, members)
    return save_figure(context, PREFIX + name, chart)


def _format_table(results: list[Row]) -> list[list[list[str]]]:
    """Format Table 2, with a column per outcome and rows per term."""
    models = [row for row in results if row["term"] == "intercept"]
    coefficients = [
        line
        for term in dict.fromkeys(row["term"] for row in results)
        for line in format_term(term, [row for row in results if row["term"] == term])
    ]
    return [
        [["", *(format_outcome(model["outcome"]) for model in models)]],
        coefficients,
        [
            ["Estimator", *(model["estimator"].capitalize() for model in models)],
            ["Members", *(str(model["n_members"]) for model in models)],
            ["Did the act", *(str(model["n_acted"]) for model in models)],
        ],
    ]
