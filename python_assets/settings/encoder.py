"""Which pretrained encoder is used, and how it is run and fine-tuned."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from python_assets.settings.base import SettingsSection

Profile = Literal["paper", "compact"]

# Each encoder's window is the length it was trained on.
PROFILES: dict[Profile, tuple[str, int]] = {
    "paper": ("tohoku-nlp/bert-base-japanese-v3", 512),
    "compact": ("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 128),
}


class EncoderSettings(SettingsSection):
    model: str = Field(description="A hub name or a local directory. The profile sets it.")
    window_tokens: int = Field(
        ge=16, description="Longer texts are read in equal windows of at most this many tokens."
    )
    backend: Literal["auto", "openvino", "torch"] = Field(
        default="auto",
        description="`auto` is torch on a GPU (CUDA or Apple's MPS) if there is one, else "
        "OpenVINO. `openvino` keeps training on the CPU too.",
    )
    precision: Literal["auto", "half", "fp32"] = Field(
        default="auto",
        description="`auto` uses 8 or 16 bits where the hardware has them and a sample agrees with "
        "fp32. `half` never uses 8. `fp32` is slowest, and agrees between machines.",
    )


class TrainingSettings(SettingsSection):
    max_epochs: PositiveInt = Field(
        default=10, description="The most passes over the training texts."
    )
    patience: PositiveInt = Field(
        default=3, description="Stop after this many epochs without a lower dev loss."
    )
    learning_rate: PositiveFloat = Field(default=3e-5, description="AdamW's peak learning rate.")
    batch_size: PositiveInt = Field(default=16, description="Windows in a training step.")
    seed: int = Field(default=0, ge=0, description="Seeds the new head and the order of batches.")
