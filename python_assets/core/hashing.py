"""Digests of values, files and texts."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from python_assets.core.files import list_files


def compute_digest(*values: Any) -> str:
    """Return 16 hex digits of the SHA-256 of bytes and JSON-serializable values."""
    hasher = hashlib.sha256()
    for value in values:
        is_bytes = isinstance(value, bytes)
        hasher.update(
            value if is_bytes else json.dumps(value, sort_keys=True, default=str).encode()
        )
    return hasher.hexdigest()[:16]


def hash_file_content(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def hash_file_metadata(*paths: Path) -> str:
    """Digest the path, size and mtime of each file under `paths`. Reads no content."""
    stats = ((file, file.stat()) for path in paths for file in list_files(path))
    return compute_digest([(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats])


def hash_text(text: str) -> int:
    """Return the key of `text` in a row cache, so that equal texts are computed once."""
    return hash_encoded_texts([text.encode()])[0]


def hash_encoded_texts(texts: Iterable[bytes]) -> list[int]:
    return [int.from_bytes(hashlib.sha256(text).digest()[:8], signed=True) for text in texts]
