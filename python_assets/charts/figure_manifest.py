"""Lists the generated files in <home>/figures. Other files are never removed or exported."""

from collections.abc import Iterable
from pathlib import Path

from python_assets.core import files

MANIFEST_NAME = ".saved.json"


def list_saved_files(directory: Path, prefix: str = "") -> list[Path]:
    paths = (directory / name for name in sorted(_read_names(directory)) if name.startswith(prefix))
    return [file for file in paths if file.exists()]


def register_files(directory: Path, paths: Iterable[Path]) -> None:
    """Add `paths` to the manifest. Call it before writing them, so that none goes unlisted."""
    _write_names(directory, _read_names(directory) | {path.name for path in paths})


def remove_saved_files(directory: Path, paths: Iterable[Path]) -> None:
    if saved_names := _read_names(directory) & {path.name for path in paths}:
        for name in saved_names:
            files.remove_path(directory / name)
        _write_names(directory, _read_names(directory) - saved_names)


def _read_names(directory: Path) -> set[str]:
    return set(files.read_derived_json(directory / MANIFEST_NAME).get("files", []))


def _write_names(directory: Path, names: set[str]) -> None:
    if names:
        files.write_json(directory / MANIFEST_NAME, {"files": sorted(names)})
    else:
        files.remove_path(directory / MANIFEST_NAME)
