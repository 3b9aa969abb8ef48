"""The base class of the sections that filter speeches by meeting kind and year."""

from typing import Literal, Self

from pydantic import model_validator

from python_assets.settings.base import SettingsSection

MeetingKinds = list[Literal["plenary", "standing", "special", "other"]]


class SampleFilter(SettingsSection):
    meeting_kinds: MeetingKinds
    first_year: int
    last_year: int

    @model_validator(mode="after")
    def _check_year_order(self) -> Self:
        if self.first_year > self.last_year:
            raise ValueError(f"first_year {self.first_year} is after last_year {self.last_year}")
        return self
