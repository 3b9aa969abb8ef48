"""Creates a home."""

from pathlib import Path
from typing import Any

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.settings import write_settings
from python_assets.storage.dataset_registry import write_empty_parts
from python_assets.storage.home import FORMAT_VERSION, Home, get_default_root


def create_home(root: Path | None = None, **settings: Any) -> Home:
    """Create a home at `root` whose kokkai.toml contains `settings`."""
    home = Home((root or get_default_root()).resolve())
    if home.format_file.exists():
        raise UserError(
            f"{home.root} is a home already. Edit its kokkai.toml, or set KOKKAI_HOME to "
            "another directory."
        )
    if not home.settings_file.exists():
        write_settings(home.settings_file, settings)
    with home.lock():
        write_empty_parts(home)
        files.write_json(home.format_file, {"format_version": FORMAT_VERSION})
    return home
