"""The sample of the sentiment regressions. The defaults are the paper's."""

from typing import Literal, get_args

from pydantic import Field

from python_assets.settings.sample_filter import MeetingKinds, SampleFilter

SensitivityCheck = Literal["decade_effects", "prime_minister_effects", "without_debates"]


class RegressionSettings(SampleFilter):
    meeting_kinds: MeetingKinds = Field(
        default=["standing"], min_length=1, description="The meetings whose speeches are used."
    )
    first_year: int = Field(default=1955, description="The first year of speeches.")
    last_year: int = Field(default=2021, description="The last year of speeches.")
    checks: list[SensitivityCheck] = Field(
        default=list(get_args(SensitivityCheck)),
        description="The sensitivity checks that are published in regression_sensitivity.",
    )
