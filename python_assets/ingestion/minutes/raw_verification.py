"""Detect damaged raw files. A file is read again only if its size or mtime has changed."""

from collections.abc import Iterable
from pathlib import Path

from isal import igzip, isal_zlib

from python_assets.core import files
from python_assets.core.thread_pool import map_in_threads
from python_assets.ingestion.minutes.archive import THREAD_COUNT
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import MINUTES

CHUNK_BYTES = 1 << 20


def find_damaged_files(home: Home, raw_files: Iterable[Path]) -> set[Path]:
    """Return those of `raw_files` that are empty or fail gzip's checksum. Writes nothing."""
    path = _get_signatures_path(home)
    verified = set(path.read_bytes().splitlines()) if path.exists() else set()
    unverified = [file for file in raw_files if _get_signature(file) not in verified]
    results = map_in_threads(_is_intact, unverified, THREAD_COUNT)
    return {file for file, is_intact in zip(unverified, results, strict=True) if not is_intact}


def record_verified_files(home: Home, raw_files: Iterable[Path]) -> None:
    signatures = sorted(map(_get_signature, raw_files))
    files.write_bytes(_get_signatures_path(home), b"\n".join(signatures))


def _get_signatures_path(home: Home) -> Path:
    return MINUTES.get_directory(home) / ".verified"


def _get_signature(file: Path) -> bytes:
    stat = file.stat()
    return f"{file.name} {stat.st_size} {stat.st_mtime_ns}".encode()


def _is_intact(file: Path) -> bool:
    try:
        with igzip.open(file) as stream:
            return sum(map(len, iter(lambda: stream.read(CHUNK_BYTES), b""))) > 0
    except igzip.BadGzipFile, EOFError, isal_zlib.error:  # type: ignore[misc]
        return False
