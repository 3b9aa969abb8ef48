"""Atomic writes: a crash leaves the old content or the new. Behaves alike on POSIX and Windows."""

import gc
import json
import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from python_assets.core.errors import UserError

TEMPORARY_NAME_PATTERN = ".*.unfinished"
# Lock, backup and directory-metadata files that no leading dot hides.
STRAY_NAME = re.compile(r"~\$.*|.*~|#.*#|.*\.(tmp|bak)|thumbs\.db|desktop\.ini", re.IGNORECASE)
# Long enough for a virus scanner or a short query to close a file.
RETRY_DELAYS_SECONDS = (0, 0.1, 0.2, 0.4, 0.8, 1.5)


@contextmanager
def stage_writes() -> Iterator[Callable[[Path], Path]]:
    """Yield `stage(path)`, which returns a temporary path for the file or directory `path`.

    All are renamed, in the order staged, if the block succeeds; none is if it raises.
    """
    temporary_paths: dict[Path, Path] = {}
    new_directories: list[Path] = []

    def stage_path(path: Path) -> Path:
        new_directories.extend(parent for parent in path.parents if not parent.exists())
        path.parent.mkdir(parents=True, exist_ok=True)
        name = TEMPORARY_NAME_PATTERN.replace("*", f"{path.name}.{os.getpid()}")
        return temporary_paths.setdefault(path, path.with_name(name))

    try:
        yield stage_path
        for temporary_path in temporary_paths.values():
            for file in list_files(temporary_path):
                # Windows can only fsync a handle that is open for writing.
                with _make_writable(file), file.open("r+b") as handle:
                    os.fsync(handle.fileno())
        for path, temporary_path in temporary_paths.items():
            move_path(temporary_path, path)
    finally:
        for temporary_path in temporary_paths.values():
            with suppress(UserError):  # would hide the block's error; Home.lock removes it later
                remove_path(temporary_path)
        for directory in sorted(new_directories, reverse=True):
            with suppress(OSError):  # not empty
                directory.rmdir()


@contextmanager
def write_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path that is renamed to `path` when the block succeeds."""
    with stage_writes() as stage_path:
        yield stage_path(path)


def write_bytes(path: Path, content: bytes) -> None:
    """Write atomically. A file with equal content keeps its mtime, so nothing becomes stale."""
    if not path.exists() or path.read_bytes() != content:
        with write_atomically(path) as temporary_path:
            temporary_path.write_bytes(content)


def write_json(path: Path, value: Any) -> None:
    write_bytes(path, json.dumps(value, ensure_ascii=False, indent=1, default=str).encode())


def read_json(path: Path) -> dict[str, Any]:
    """Return the JSON object in `path`, or {} if the file does not exist."""
    try:
        return json.loads(path.read_bytes()) if path.exists() else {}
    except ValueError as error:
        raise UserError(f"{path} is damaged ({error}). Restore it from a backup.") from None


def read_derived_json(path: Path) -> dict[str, Any]:
    """Like `read_json`, for a file that can be rebuilt: a damaged one counts as absent."""
    try:
        return read_json(path)
    except UserError:
        return {}


def move_path(source: Path, target: Path) -> None:
    """Rename `source` to `target`, replacing a file or an empty directory there."""
    if source.is_dir() and target.is_dir():
        _retry_if_denied(target.rmdir, target)  # Windows never renames onto a directory.
    _retry_if_denied(lambda: source.replace(target), target if target.exists() else source)


def remove_path(path: Path) -> None:
    """Delete a file or a directory tree, if it exists. Links are not followed."""
    if path.is_dir(follow_symlinks=False) and not path.is_junction():
        for child in path.iterdir():
            remove_path(child)
        _retry_if_denied(path.rmdir, path)
    else:
        _retry_if_denied(lambda: path.unlink(missing_ok=True), path)


def list_files(path: Path) -> list[Path]:
    """Return `path` if it is a file, else its files, sorted, unless hidden or stray."""
    if path.is_file():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if file.is_file()
        and not STRAY_NAME.fullmatch(file.name)
        and not any(part[0] == "." for part in file.relative_to(path).parts)
    )


def _retry_if_denied(operation: Callable[[], object], path: Path) -> None:
    """Windows denies replacing or deleting `path` while it is read-only or open in any process."""
    with suppress(PermissionError):
        operation()
        return
    for delay in RETRY_DELAYS_SECONDS:
        time.sleep(delay)
        try:
            with _make_writable(path):
                operation()
            return
        except PermissionError as error:
            reason = error.strerror
        gc.collect()  # An unreachable model may still have its weights memory-mapped.
    raise UserError(
        f"Cannot replace or delete {path} ({reason}). Close any program that has it open, such as "
        "Excel, a notebook or a DuckDB client, or check its permissions. Then repeat the command."
    )


@contextmanager
def _make_writable(path: Path) -> Iterator[None]:
    """Make a read-only file writable for the duration of the block."""
    if not path.is_file() or (mode := path.stat().st_mode) & stat.S_IWUSR:
        yield
        return
    path.chmod(mode | stat.S_IWUSR)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            path.chmod(mode)
