"""A step context that may only save figures and tables."""

from python_assets.charts.output import FIGURES
from python_assets.steps.context import Declaration, StepContext


def create_figure_context(home):
    return StepContext(Declaration(outputs=(FIGURES,), setting_keys=("synthetic",)), home)
