"""The sample of Figures 1 and 2 and of a coding study, and how the coders' choices are scaled."""

from pydantic import Field

from python_assets.settings.sample_filter import MeetingKinds, SampleFilter


class ValidationSettings(SampleFilter):
    meeting_kinds: MeetingKinds = Field(
        default=["standing"],
        min_length=1,
        description="The meetings whose speeches Figures 1 and 2 and a coding study use.",
    )
    first_year: int = Field(default=1955, ge=0, le=9999, description="The first year of those.")
    last_year: int = Field(
        default=9999, ge=0, le=9999, description="Their last year. The paper's is 2021."
    )
    min_speeches: int = Field(
        default=10, ge=1, description="Figure 2 leaves out a mean of fewer speeches than this."
    )
    prior_comparisons: float = Field(
        default=1.0,
        ge=0,
        le=100,
        description="Ties with an average speech that Bradley-Terry adds to each speech, so that "
        "one that always wins has a finite score. 0 is the paper's maximum likelihood.",
    )
