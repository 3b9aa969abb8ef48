"""The speech types that the settings add to the analyses, as a dataset for dbt."""

from typing import get_args

from python_assets.analyses.validation.datasets import INCLUDED_SPEECH_TYPES
from python_assets.settings.analysis import ExcludedSpeechType
from python_assets.steps.context import Outputs, StepContext


def compute_included_types(context: StepContext) -> Outputs:
    requested = sorted(set(context.settings.analysis.include_speech_types))
    # The paper uses every speech of a rank-and-file member.
    is_paper = context.settings.sentiment.method == "paper"
    types_by_analysis = {
        "sentiment": get_args(ExcludedSpeechType) if is_paper else requested,
        "positions": requested,
    }
    rows = [
        {"analysis": analysis, "speech_type": speech_type}
        for analysis, speech_types in types_by_analysis.items()
        for speech_type in speech_types
    ]
    return {INCLUDED_SPEECH_TYPES: rows}
