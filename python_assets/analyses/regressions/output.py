"""The stored regressions as figures, CSV and LaTeX in <home>/figures."""

from python_assets.analyses.regressions import tables
from python_assets.analyses.regressions.datasets import REGRESSION_COMPARISON, REGRESSION_RESULTS
from python_assets.analyses.regressions.designs import CHECKS
from python_assets.analyses.regressions.estimates import FEW_LEGISLATORS
from python_assets.analyses.regressions.results import DATASETS
from python_assets.analyses.terms import Row
from python_assets.charts.output import FIGURES, remove_figure, save_figure
from python_assets.charts.tables import remove_table, save_table
from python_assets.steps.context import Outputs, StepContext

FIGURE_NAME, SENSITIVITY_FIGURE = "regression_results", "regression_sensitivity"
_MARKS_NOTE = (
    f"* p < 0.05. † The term varies within fewer than {FEW_LEGISLATORS} legislators. "
    "-- Not estimable."
)


def export_regressions(context: StepContext) -> Outputs:
    """Save the figures and tables, and remove those that no longer have estimates."""
    results, checks, comparison = (context.read(dataset).to_pylist() for dataset in DATASETS)
    if all(row["estimate"] is None for row in results):
        results = checks = []
        remove_figure(context, FIGURE_NAME)
        remove_table(context, REGRESSION_RESULTS.name)
        remove_table(context, REGRESSION_COMPARISON.name)
    if not checks:
        remove_figure(context, SENSITIVITY_FIGURE)
    for name in CHECKS.keys() - {row["specification"] for row in checks}:
        remove_table(context, f"regression_{name}")
    if not results:
        return {}

    from python_assets.analyses.regressions.figure import plot_coefficients, plot_sensitivity

    sample = _describe_sample(context, results)
    _save_tables(context, results, checks, comparison, sample)
    legend = (
        "Legislator fixed effects; 95% intervals clustered by legislator, dashed where the term "
        f"varies within fewer than {FEW_LEGISLATORS} legislators."
    )
    charts = {FIGURE_NAME: plot_coefficients(results, [sample, legend])}
    if checks:
        charts[SENSITIVITY_FIGURE] = plot_sensitivity(results, checks, [sample, legend])
    return {FIGURES: [save_figure(context, name, chart) for name, chart in charts.items()]}


def _save_tables(
    context: StepContext, results: list[Row], checks: list[Row], comparison: list[Row], sample: str
) -> None:
    models = {REGRESSION_RESULTS.name: ("Determinants of sentiment", results)}
    for name, check in CHECKS.items():
        if rows := [row for row in checks if row["specification"] == name]:
            caption = f"Determinants of sentiment: {check.label.lower()}"
            models[f"regression_{name}"] = (caption, rows)
    note = f"Legislator fixed effects; errors clustered by legislator. {_MARKS_NOTE} {sample}"
    for name, (caption, rows) in models.items():
        frame = REGRESSION_RESULTS.to_table(rows).to_pandas()
        save_table(context, name, frame, caption, tables.format_coefficients(rows), note)
    frame = REGRESSION_COMPARISON.to_table(comparison).to_pandas()
    caption = "The estimates beside the paper's findings"
    blocks = tables.format_comparison(comparison)
    note = f"{tables.COMPARISON_NOTE} {_MARKS_NOTE} {sample}"
    save_table(context, REGRESSION_COMPARISON.name, frame, caption, blocks, note)


def _describe_sample(context: StepContext, results: list[Row]) -> str:
    """Analyses 1 and 4 contain every speech of their house, so together they are the sample."""
    settings = context.settings.regressions
    houses = [row for row in results if row["analysis"] in (1, 4) and row["term"] == "seniority"]
    total = sum(row["n_speeches"] for row in houses)
    complete = round(sum(row["n_speeches"] * (row["share_complete"] or 0) for row in houses))
    caveat = f" Not a replication: {total - complete:,} are from incomplete minutes."
    return (
        f"{total:,} speeches (meeting kinds: {', '.join(settings.meeting_kinds)}; years allowed: "
        f"{settings.first_year}-{settings.last_year}).{caveat if complete < total else ''}"
    )
