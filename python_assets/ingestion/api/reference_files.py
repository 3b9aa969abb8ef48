"""Download the election, roster, bill and label files, each pinned to a commit and a checksum."""

import csv
import hashlib
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from python_assets.core import files, hashing
from python_assets.core.logging import report_progress
from python_assets.ingestion.api.download_context import resolve_service_url
from python_assets.ingestion.api.retry import call_with_retries
from python_assets.ingestion.api.transport import (
    HttpClient,
    ServiceError,
    TransientError,
    is_loopback,
)
from python_assets.ingestion.tables.archive import TableArchive
from python_assets.settings.api import PUBLISHERS_URL
from python_assets.storage.home import Home

MAX_REDIRECTS = 5


@dataclass(frozen=True)
class PinnedFile:
    name: str
    source: str  # owner/repository/commit/path on GitHub
    sha256: str


def read_pinned_files() -> list[PinnedFile]:
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    return [PinnedFile(**row) for row in csv.DictReader(lines)]


def find_missing_files(home: Home) -> list[PinnedFile]:
    checksums = set(map(hashing.hash_file_content, files.list_files(home.raw / "tables")))
    return [pinned for pinned in read_pinned_files() if pinned.sha256 not in checksums]


def fetch_reference(home: Home, api_url: str | None = None) -> int:
    """Download and import the missing files, and return their count."""
    home.reject_download_if_synthetic()
    settings = home.settings.api
    with home.lock():
        if not (missing := find_missing_files(home)):
            return 0
        # A user who tests against a local service expects no request to leave the machine.
        if settings.reference_url == PUBLISHERS_URL and is_loopback(
            resolve_service_url(home, api_url)
        ):
            raise ServiceError(
                "The minutes service is on this machine, so no reference file is downloaded from "
                "outside it. Set api.reference_url to a mirror, or `kokkai import` the files."
            )
        archive = TableArchive(home)
        home.scratch.mkdir(parents=True, exist_ok=True)
        failures: list[str] = []
        with (
            closing(HttpClient(settings.reference_url, settings)) as http,
            report_progress("Reference files", len(missing), "file") as advance,
        ):
            for pinned in missing:
                try:
                    request = partial(_download_file, http, pinned)
                    content = call_with_retries(request, settings.attempts, http.pause_seconds)
                except TransientError as error:  # the host is down or throttling
                    failures.insert(0, f"{pinned.name} and the files after it ({error})")
                    break
                except ServiceError as error:  # the other files may still be available
                    failures.append(f"{pinned.name} ({error})")
                else:
                    (home.scratch / pinned.name).write_bytes(content)
                    with files.stage_writes() as stage:
                        archive.stage_file(stage, home.scratch / pinned.name, is_downloaded=True)
                    advance(1)
        archive.refresh()
    if failures:
        raise ServiceError(
            f"Could not download from {http.url}: {', '.join(failures[:3])}"
            f"{f' and {len(failures) - 3} more' if failures[3:] else ''}. All else is stored. Run "
            "`kokkai fetch --reference` to retry, or `kokkai import` copies of the files."
        )
    return len(missing)


def _download_file(http: HttpClient, pinned: PinnedFile) -> bytes:
    response = http.get(pinned.source, MAX_REDIRECTS)
    response.raise_if_transient()
    if response.status != 200:
        raise ServiceError(f"HTTP {response.status}")
    if hashlib.sha256(response.body).hexdigest() != pinned.sha256:
        raise ServiceError("its checksum differs from the pinned SHA-256")
    return response.body
