"""Removes truncated Parquet parts, so that the step that wrote each one writes it again."""

import os
import re
from pathlib import Path

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.logging import log

# Hidden files are not parts: macOS writes ._NAME beside each file on some file systems.
PART_PATTERN = "[!.]*.parquet"
PARQUET_MAGIC = b"PAR1"
MIN_PARQUET_BYTES = 12


def remove_truncated_parts(parquet_directory: Path) -> None:
    """Read only each part's last bytes, because a run with nothing new does this too."""
    for path in parquet_directory.glob(f"*/{PART_PATTERN}"):
        if not re.fullmatch(r"[\w-]+", path.stem, re.ASCII):
            raise UserError(
                f"{path} was not written by Kokkai Lens, and its rows would be read as data. "
                f"Move it out of {parquet_directory}."
            )
        if _is_truncated(path):
            log.warning("%s is damaged; it is rebuilt from the raw files.", path)
            files.remove_path(path)


def _is_truncated(path: Path) -> bool:
    with path.open("rb") as file:
        if file.seek(0, os.SEEK_END) < MIN_PARQUET_BYTES:
            return True
        file.seek(-len(PARQUET_MAGIC), os.SEEK_END)
        return file.read() != PARQUET_MAGIC
