"""Paths of the installed files, and digests that change when those files do."""

from functools import cache
from itertools import chain
from pathlib import Path

from python_assets.core import files, hashing

PACKAGE_DIRECTORY = Path(__file__).resolve().parents[1]
# A wheel carries these inside the package; a checkout has them alongside.
_IS_WHEEL = (PACKAGE_DIRECTORY / "dbt").is_dir()
_DATA_ROOT = PACKAGE_DIRECTORY if _IS_WHEEL else PACKAGE_DIRECTORY.parent
DBT_PROJECT = _DATA_ROOT / "dbt"
CITATION = _DATA_ROOT / "CITATION.cff"
# Increment when a response would parse to other rows: stored minutes are then processed again.
PARSER_VERSION = "3"


@cache
def hash_dbt_project() -> str:
    parts = ("dbt_project.yml", "profiles.yml", "macros", "models", "seeds", "tests")
    return hashing.compute_digest(
        *(file.read_bytes() for part in parts for file in files.list_files(DBT_PROJECT / part))
    )


@cache
def hash_installation() -> str:
    """Digest the dbt project and the package: its code, labels, topics, templates and site."""
    return hashing.compute_digest(hash_dbt_project(), _hash_tree(PACKAGE_DIRECTORY))


def _hash_tree(root: Path) -> str:
    """Digest the relative path and content of each file, except bytecode and hidden files."""
    contents: dict[str, bytes] = {}
    for directory, subdirectories, names in root.walk():
        subdirectories[:] = [name for name in subdirectories if name != "__pycache__"]
        prefix = directory.relative_to(root).as_posix()
        contents |= {f"{prefix}/{n}": (directory / n).read_bytes() for n in names if n[0] != "."}
    return hashing.compute_digest(*chain.from_iterable(sorted(contents.items())))
