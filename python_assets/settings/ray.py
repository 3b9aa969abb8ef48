"""Running the encoders on a Ray cluster."""

from pydantic import Field, NonNegativeFloat, PositiveInt

from python_assets.settings.base import SettingsSection


class RaySettings(SettingsSection):
    address: str | None = Field(
        default=None,
        pattern=r"^(auto|[\w.-]+:\d+)?$",
        description="`HOST:PORT` of a cluster's head, or `auto` for the one that this machine has "
        "joined. Without it, this machine does the work.",
    )
    cpus_per_worker: PositiveInt = Field(
        default=2, description="Cores for each copy of the encoder."
    )
    gpus_per_worker: NonNegativeFloat = Field(
        default=0, description="GPUs for each copy of the encoder."
    )
