"""Removal of private paths from model names in shared output."""

import re
from pathlib import PureWindowsPath


def redact_model_path(model: str) -> str:
    """Return a hub name unchanged, and only the last component of a path."""
    is_hub_name = re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model)
    return model if is_hub_name else PureWindowsPath(model).name  # accepts both / and \
