"""The validation sample: its bounds for dbt, and its description in figures and reasons."""

from python_assets.analyses.validation.datasets import VALIDATION_SAMPLE
from python_assets.steps.context import Outputs, StepContext

_MEETING_LABELS = {
    "plenary": "plenary sittings",
    "standing": "standing committees",
    "special": "special committees",
    "other": "other meetings",
}
HOW_TO_WIDEN = "Fetch more minutes, or widen [validation] in kokkai.toml."


def compute_sample(context: StepContext) -> Outputs:
    settings = context.settings.validation
    years = {"first_year": settings.first_year, "last_year": settings.last_year}
    kinds = sorted(set(settings.meeting_kinds))
    return {VALIDATION_SAMPLE: [{"meeting_kind": kind} | years for kind in kinds]}


def describe_meetings(context: StepContext) -> str:
    kinds = context.settings.validation.meeting_kinds
    return " and ".join(label for kind, label in _MEETING_LABELS.items() if kind in kinds)


def explain_shortfall(context: StepContext, shortfall: str) -> str:
    """Return why a figure has too few speeches, and how to get more."""
    if context.query("select 1 from speech_sentiment limit 1").empty:
        return "No speech has a sentiment score. The sentiment row of analysis_status says why."
    return f"The scored speeches of {describe_meetings(context)} hold {shortfall}. {HOW_TO_WIDEN}"


def describe_completeness(share_complete: float) -> list[str]:
    """Return a subtitle line if some speeches are from incomplete meetings."""
    if share_complete == 1:
        return []
    return [f"Partial minutes: {1 - share_complete:.1%} of these are from incomplete meetings."]
