"""How the sentiment model is trained."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from python_assets.settings.base import SettingsSection
from python_assets.settings.encoder import TrainingSettings


class SentimentSettings(TrainingSettings):
    method: Literal["extended", "paper"] = Field(
        default="extended",
        description="`paper` is the paper's labels and fine-tuning. `extended` finds more debates, "
        "learns from all their thirds, and blends the encoder with n-grams.",
    )
    epochs: PositiveInt = Field(
        default=2,
        description="Passes over the debates under `extended`, which ignores `max_epochs` and "
        "`patience`.",
    )
    max_encoder_debates: PositiveInt = Field(
        default=1000,
        description="Under `extended`, the encoder learns from a seeded sample of at most this "
        "many debates, which bounds the time. The n-grams learn from all. Raise it on a GPU.",
    )
    learning_rate: PositiveFloat = Field(default=5e-5, description="AdamW's peak learning rate.")


class FastScorerSettings(SettingsSection):
    teaching_speeches: int = Field(
        default=6000,
        ge=100,
        le=200_000,
        description="Random speeches that BERT scores to train the fast scorer (distillation).",
    )
