"""Studies of whether members' sentiment in some meetings predicts a later act."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, StringConstraints, model_validator

from python_assets.settings.base import SettingsSection

# Names of studies and outcomes become parts of file names.
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Control = Literal["seniority", "electoral_strength"]

# Section 4.2 of Matsuo and Fukumoto. kokkai.toml adds studies, and changes this one key by key.
BUILT_IN_STUDIES = {
    "reform_1993": {
        "title": "LDP members' rebellion and defection in 1993",
        "house": "lower",
        "meeting_names": ["政治改革に関する調査特別委員会"],
        "first_day": date(1993, 1, 22),
        "last_day": date(1993, 5, 25),
        "n_meetings": 18,
        "party": "自由民主党",
        "outcomes": {
            "rebel": {"roll_call": {"day": date(1993, 6, 18), "motion": "不信任", "vote": "for"}},
            "defect": {"left_party_by": date(1993, 7, 18)},
        },
    }
}


class RollCall(SettingsSection):
    day: date = Field(description="The day of the lower house's plenary that held the roll call.")
    motion: str = Field(
        default="", description="Part of the motion's title, if the day had several roll calls."
    )
    vote: Literal["for", "against"] = Field(description="The vote that counts as the act.")


class Outcome(SettingsSection):
    """With neither source, the acts come from overrides/outcomes.csv alone."""

    enabled: bool = Field(default=True, description="Whether this outcome is studied.")
    roll_call: RollCall | None = Field(
        default=None,
        description="The act is a recorded vote: `day`, `vote` (for or against) and `motion`.",
    )
    left_party_by: date | None = Field(
        default=None,
        description="The act is standing outside the party at the general election of this day.",
    )

    @property
    def day(self) -> date | None:
        return self.roll_call.day if self.roll_call else self.left_party_by

    @model_validator(mode="after")
    def _check_single_source(self) -> Self:
        if self.roll_call and self.left_party_by:
            raise ValueError("set `roll_call` or `left_party_by`, not both")
        return self


class Study(SettingsSection):
    enabled: bool = Field(default=True, description="Whether the study runs.")
    title: str = Field(default="", description="The caption of its table and figure.")
    house: Literal["lower", "upper"] = Field(description="The house that held the meetings.")
    meeting_names: list[str] = Field(
        min_length=1, description="The meetings' exact names, as in `meetings.meeting_name`."
    )
    first_day: date = Field(description="The first day of the meetings.")
    last_day: date = Field(description="The last day of the meetings.")
    n_meetings: PositiveInt = Field(
        description="How many meetings there were. The study refuses to run on fewer."
    )
    party: str = Field(description="The party whose members are studied, as in `speeches.party`.")
    controls: list[Control] = Field(
        default=["seniority", "electoral_strength"],
        description="Other terms, as at each member's last speech in the meetings.",
    )
    max_share_dropped: float = Field(
        default=0.1,
        ge=0,
        le=1,
        description="The study refuses to run if more of its members lack a score or a control.",
    )
    estimator: Literal["auto", "logit", "firth"] = Field(
        default="auto", description="`auto` is the logit, and Firth's logit under separation."
    )
    outcomes: dict[Slug, Outcome] = Field(min_length=1, description="The acts, by name.")

    @property
    def terms(self) -> list[str]:
        return ["sentiment_score", *dict.fromkeys(self.controls)]

    @property
    def enabled_outcomes(self) -> dict[str, Outcome]:
        return {name: item for name, item in self.outcomes.items() if self.enabled and item.enabled}

    @model_validator(mode="after")
    def _check_outcomes(self) -> Self:
        if self.first_day > self.last_day:
            raise ValueError(f"first_day {self.first_day} is after last_day {self.last_day}")
        for name, outcome in self.enabled_outcomes.items():
            if outcome.day and outcome.day < self.last_day:
                raise ValueError(
                    f"the outcome `{name}` of {outcome.day} is before last_day {self.last_day}, "
                    "and later speeches cannot predict it"
                )
            if outcome.roll_call and self.house == "upper":
                raise ValueError(
                    "the upper house's minutes list no voters in their speeches; omit "
                    f"`roll_call`, and give the votes for `{name}` in overrides/outcomes.csv"
                )
        return self
