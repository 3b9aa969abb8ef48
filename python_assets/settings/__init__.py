"""kokkai.toml, with KOKKAI_SECTION__KEY overrides from the environment."""

import tomllib
from pathlib import Path
from typing import Any

import tomli_w
from pydantic import Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict, SettingsError

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.settings.analysis import AnalysisSettings
from python_assets.settings.api import ApiSettings
from python_assets.settings.base import SettingsSection
from python_assets.settings.encoder import PROFILES, EncoderSettings, Profile
from python_assets.settings.positions import BUILT_IN_TOPICS, PositionsSettings, Topic
from python_assets.settings.ray import RaySettings
from python_assets.settings.regressions import RegressionSettings
from python_assets.settings.sentiment import FastScorerSettings, SentimentSettings
from python_assets.settings.studies import BUILT_IN_STUDIES, Slug, Study
from python_assets.settings.validation import ValidationSettings

HEADER = "# Settings of this Kokkai Lens home. Every key and default is in docs/settings.md.\n"


class Settings(BaseSettings, SettingsSection):
    model_config = SettingsConfigDict(env_prefix="KOKKAI_", env_nested_delimiter="__")

    profile: Profile = Field(
        default="paper",
        description="The encoder: `paper` is tohoku-nlp/bert-base-japanese-v3, and `compact` is "
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2.",
    )
    synthetic: bool = Field(
        default=False, description="Marks the home and its figures as invented data."
    )
    database_memory_gb: float | None = Field(
        default=None,
        ge=0.5,
        description="DuckDB's memory limit while building; the rest spills to the "
        "disk. By default 1 GB, and 0.35 more for each core.",
    )
    api: ApiSettings = ApiSettings()
    encoder: EncoderSettings
    ray: RaySettings = RaySettings()
    sentiment: SentimentSettings = SentimentSettings()
    fast_scorer: FastScorerSettings = FastScorerSettings()
    analysis: AnalysisSettings = AnalysisSettings()
    positions: PositionsSettings = PositionsSettings()
    regressions: RegressionSettings = RegressionSettings()
    validation: ValidationSettings = ValidationSettings()
    studies: dict[Slug, Study]
    topics: dict[str, Topic]

    @classmethod
    def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
        return sources["env_settings"], sources["init_settings"]

    @model_validator(mode="before")
    @classmethod
    def _apply_built_ins(cls, values: dict[str, Any]) -> dict[str, Any]:
        model, window_tokens = PROFILES[
            "compact" if values.get("profile") == "compact" else "paper"
        ]
        encoder = {"model": model, "window_tokens": window_tokens}
        built_in = {"encoder": encoder, "topics": BUILT_IN_TOPICS, "studies": BUILT_IN_STUDIES}
        return _merge_recursively(built_in, values)


def _merge_recursively(base: Any, overrides: Any) -> Any:
    if isinstance(base, dict) and isinstance(overrides, dict):
        return base | {k: _merge_recursively(base.get(k), value) for k, value in overrides.items()}
    return overrides


def read_settings(path: Path) -> Settings:
    try:
        return Settings(**tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        details = "; ".join(
            f"{'.'.join(map(str, detail['loc'])) or 'top level'}: "
            + detail["msg"].removeprefix("Value error, ")
            for detail in error.errors()
        )
        raise UserError(f"Invalid setting in {path} or a KOKKAI_ variable. {details}") from None
    except (OSError, UnicodeError, tomllib.TOMLDecodeError, SettingsError) as error:
        raise UserError(f"Cannot read the settings in {path} (UTF-8 TOML): {error}") from None


def write_settings(path: Path, values: dict[str, Any]) -> None:
    files.write_bytes(path, (HEADER + tomli_w.dumps(values)).encode())
