"""Aliases for directories whose path a library would parse as a URL or a glob pattern."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from python_assets.core import hashing
from python_assets.core.environment import CACHE_DIRECTORY

_METACHARACTERS = re.compile(r"[#?%*\[]")


def ensure_plain_path(directory: Path) -> Path:
    """Return `directory`, or a link to it in the user's cache if its path has a metacharacter."""
    if not _METACHARACTERS.search(str(directory)):
        return directory
    link = CACHE_DIRECTORY / "links" / hashing.compute_digest(directory)
    link.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        if sys.platform == "win32":
            import _winapi

            # A symbolic link would need administrator rights.
            _winapi.CreateJunction(str(directory), str(link))
        else:
            link.symlink_to(directory)
    return link
