"""Which speeches the analyses use."""

from typing import Literal

from pydantic import Field

from python_assets.settings.base import SettingsSection

ExcludedSpeechType = Literal["resolution_reading", "bill_reading", "report", "procedure"]


class AnalysisSettings(SettingsSection):
    include_speech_types: list[ExcludedSpeechType] = Field(
        default=[],
        description="Speech types to use in sentiment analyses and positions, of the four that "
        'are excluded by default. With `sentiment.method = "paper"`, sentiment analyses use all.',
    )
