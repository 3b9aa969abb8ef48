"""The base class of every table in kokkai.toml."""

from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator


class SettingsSection(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, values: Any) -> Any:
        fields = list(cls.model_fields)
        for key in values if isinstance(values, dict) else ():
            if key not in fields:
                similar = get_close_matches(key, fields, n=1)
                hint = (
                    f"Did you mean `{similar[0]}`?" if similar else f"Known: {', '.join(fields)}."
                )
                raise ValueError(f"unknown key `{key}`. {hint}")
        return values
