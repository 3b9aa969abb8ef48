"""The [topics] and [positions] sections: which positions are estimated, and how."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, StringConstraints, field_validator

from python_assets.settings.base import SettingsSection
from python_assets.settings.encoder import TrainingSettings

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Role = Literal["member", "sponsor", "minister", "chair"]

# kokkai.toml adds topics to these, and changes them key by key.
BUILT_IN_TOPICS = tomllib.loads(Path(__file__).with_name("topics.toml").read_text(encoding="utf-8"))


class Topic(SettingsSection):
    enabled: bool = Field(default=True, description="`false` leaves the topic out.")
    keywords: list[Text] = Field(
        min_length=1, description="A sentence that contains one of these is on the topic."
    )
    question: Text | None = Field(
        default=None,
        description="What one is for or against, as a noun phrase. It goes into the LLM prompt.",
    )
    anchor_for: Text | None = Field(
        default=None, description="The member at 1 on the `pair` axis: a name or a `legislator_id`."
    )
    anchor_against: Text | None = Field(
        default=None, description="The member at 0 on the `pair` axis."
    )
    speeches_for: tuple[Text, ...] = Field(
        default=(), description="Written speeches whose mean is 1 on the `generated` axis."
    )
    speeches_against: tuple[Text, ...] = Field(default=(), description="Those whose mean is 0.")
    phrases_for: tuple[Text, ...] = Field(
        default=(), description="Wording that those in favour use. It trains the `text` method."
    )
    phrases_against: tuple[Text, ...] = Field(
        default=(), description="Wording that those against use."
    )
    party_positions: dict[Text, Annotated[float, Field(ge=0, le=1)]] = Field(
        default={},
        description="Experts' estimate for each party, from 0 (against) to 1 (for), by the "
        "`party_id` in `parties`.",
    )


class LlmSettings(SettingsSection):
    """The service that writes anchor speeches. With no model it is never contacted."""

    model: Text | None = Field(
        default=None, description="The chat model that writes anchor speeches."
    )
    base_url: HttpUrl | None = Field(
        default=None, description="Any OpenAI-compatible service. The default is OpenAI."
    )
    # Only the variable's name is a setting, because settings are published in build_info.
    api_key_variable: str = Field(
        default="OPENAI_API_KEY",
        pattern=r"^[A-Z_][A-Z0-9_]*$",
        description="The environment variable that contains the key.",
    )
    prompt: Text = Field(
        default="「{question}」に{stance}な政治家の答弁を作ってください。本文だけを書いてください。",
        description="The request for one speech. `{stance}` becomes 賛成 or 反対.",
    )
    speeches_per_side: PositiveInt = Field(
        default=5, description="How many speeches are written for each side."
    )
    timeout_seconds: PositiveFloat = Field(
        default=120, description="How long to wait for one speech."
    )
    max_retries: int = Field(
        default=2, ge=0, description="Retries after a rate limit or a failure."
    )

    @field_validator("base_url")
    @classmethod
    def _reject_credentials(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query):
            raise ValueError("the URL must have no user, password or query; use `api_key_variable`")
        return url

    @field_validator("prompt")
    @classmethod
    def _require_placeholders(cls, prompt: str) -> str:
        if "{question}" not in prompt or "{stance}" not in prompt:
            raise ValueError("the prompt must contain both {question} and {stance}")
        return prompt


class TextSettings(SettingsSection):
    """How the `text` method weighs a member's sentences."""

    context_weight: float = Field(
        default=0.25,
        gt=0,
        le=1,
        description="The weight of a sentence without a keyword, in a speech that has one.",
    )
    office_weight: float = Field(
        default=0.2, gt=0, le=1, description="The weight of words spoken as a minister or chair."
    )
    half_life_years: PositiveFloat = Field(
        default=7,
        description="Words this much older than a member's latest count half. `inf` turns it off.",
    )
    prior_weight: float = Field(
        default=4,
        ge=0,
        allow_inf_nan=False,
        description="Every member starts with this many sentences' weight at the average, 0.",
    )
    party_share: float = Field(
        default=0.45,
        ge=0,
        le=1,
        description="The share of the model that is trained on other members' `party_positions`.",
    )
    government_discount: float = Field(
        default=0.6,
        ge=0,
        le=1,
        description="How far the models drop the direction that words take when a party governs.",
    )
    use_labels: bool = Field(
        default=True,
        description="Train on the built-in topics' model-labelled sentences that are in the home.",
    )


class CombinedSettings(SettingsSection):
    """How the `combined` method shrinks `text` toward the party."""

    most_own_weight: float = Field(
        default=0.4,
        ge=0,
        le=1,
        description="The weight of a member's own words when there are very many of them.",
    )
    expert_share: float = Field(
        default=0.6,
        ge=0,
        le=1,
        description="How much of a party's centre is its expert position, and not its words.",
    )


class ClassifierSettings(TrainingSettings):
    """How the sentence-type classifier is trained."""

    method: Literal["stacked", "paper"] = Field(
        default="stacked",
        description="`paper` is BERT alone, on whole sentences and imported labels. `stacked` adds "
        "a model of sentence endings and model-written examples.",
    )
    cross_validate: bool = Field(
        default=False,
        description="Test on all five folds and not one. Training takes five times as long.",
    )
    max_epochs: PositiveInt = Field(default=4, description="The most passes over the labels.")
    learning_rate: PositiveFloat = Field(default=8e-5, description="AdamW's learning rate.")


class PositionsSettings(SettingsSection):
    classifier: ClassifierSettings = ClassifierSettings()
    llm: LlmSettings = LlmSettings()
    roles: list[Role] = Field(
        default=["member", "sponsor", "minister", "chair"],
        min_length=1,
        description="Whose speeches count.",
    )
    text: TextSettings = TextSettings()
    combined: CombinedSettings = CombinedSettings()
    min_sentences: PositiveInt = Field(
        default=5, description="A position from fewer sentences is flagged, and not ranked."
    )
    min_meetings: PositiveInt = Field(
        default=2, description="A position from fewer meetings is flagged, and not ranked."
    )
    period_years: int = Field(
        default=3, ge=1, le=100, description="The length of the periods in `position_periods`."
    )
    min_axis_length: PositiveFloat = Field(
        default=0.05,
        description="The least distance between anchors, as a share of the sentences' spread.",
    )
    bootstrap_draws: int = Field(
        default=1000, ge=100, description="Bootstrap resamples behind each interval."
    )
    theme_sample: int = Field(
        default=2000, ge=50, description="Maximum sentences that BERTopic reads from each third."
    )
    seed: int = Field(default=0, ge=0, lt=2**32, description="Seeds the bootstrap and UMAP.")
