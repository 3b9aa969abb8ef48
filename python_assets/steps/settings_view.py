"""Restricts the settings to those that a step has declared."""

from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from python_assets.settings import Settings

# Every step may read these, and no cache key holds them: they choose where the work is done.
EXECUTION_SETTING_KEYS = ("ray", "encoder.backend")

type KeyPath = tuple[str, ...]


def parse_setting_keys(keys: Iterable[str], partition: str | None) -> list[KeyPath]:
    """Split each dotted key. The segment {partition} is the partition's name, and * is any."""
    return [
        tuple(str(partition) if name == "{partition}" else name for name in key.split("."))
        for key in keys
    ]


def restrict_settings(settings: Settings, paths: list[KeyPath]) -> Settings:
    """Return a copy on which reading a setting outside `paths` raises AttributeError."""
    return _select(settings, paths)


def dump_settings(settings: Settings, paths: list[KeyPath]) -> dict[str, Any]:
    """Return the JSON values of the settings in `paths`."""
    return _select(settings.model_dump(mode="json"), paths)


def _select(value: Any, paths: list[KeyPath]) -> Any:
    if () in paths or not isinstance(value, (BaseModel, dict)):
        return value
    selected = {
        name: _select(child, child_paths)
        for name, child in dict(value).items()
        if (child_paths := [path[1:] for path in paths if path[0] in (name, "*")])
    }
    if isinstance(value, dict):
        return selected
    view = value.model_copy()
    vars(view).clear()
    vars(view).update(selected)
    return view
