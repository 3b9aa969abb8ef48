"""A rate-limited client for the Diet minutes API: one request at a time, with retries."""

import contextlib
import os
import re
import time
from collections.abc import Generator, Mapping
from datetime import timedelta
from pathlib import Path
from urllib.parse import quote, urlencode

from filelock import FileLock

from python_assets.ingestion.api.retry import call_with_retries
from python_assets.ingestion.api.transport import HttpClient, ServiceError, TransientError
from python_assets.ingestion.minutes import parser
from python_assets.ingestion.minutes.records import Response
from python_assets.settings.api import ApiSettings

type Query = Mapping[str, object]

CONGESTION_CODE, START_OUT_OF_RANGE_CODE = "19001", "19004"


class PageOutOfRangeError(ServiceError):
    """`startRecord` exceeds the record count, which decreased between two requests."""


class ApiClient:
    """Clients that share a `timestamp_file` share one rate limit, across processes."""

    def __init__(self, url: str, settings: ApiSettings, timestamp_file: Path) -> None:
        self._http = HttpClient(url, settings)
        self._timestamp_file = timestamp_file
        self.url, self.pause_seconds = self._http.url, self._http.pause_seconds
        self.settings = settings

    def close(self) -> None:
        self._http.close()

    def format_min_duration(self, request_count: float) -> str:
        return f"at least {timedelta(seconds=round(request_count * self.pause_seconds))}"

    def count_records(self, endpoint: str, query: Query) -> int:
        return self.fetch_page(endpoint, query, start=1, size=1).numberOfRecords or 0

    def fetch_page(self, endpoint: str, query: Query, start: int, size: int) -> Response:
        query = {**query, "startRecord": start, "maximumRecords": size, "recordPacking": "json"}
        # The API documents percent-encoding, and httpx would encode a space as "+".
        path = f"{endpoint}?{urlencode(query, quote_via=quote)}"
        try:
            return call_with_retries(
                lambda: self._request_page(path), self.settings.attempts, self.pause_seconds
            )
        except TransientError as error:
            raise ServiceError(
                f"The minutes service at {self.url} keeps failing: {error}. Completed downloads "
                "are stored; check the connection, then repeat the command to resume."
            ) from None

    def _request_page(self, path: str) -> Response:
        """Send one request. Any response but a valid page of results raises an error."""
        with self._acquire_rate_limit():
            response = self._http.get(path)
        try:
            page = parser.parse_response(response.body)
            if response.status == 200 and page.numberOfRecords is not None:
                return page
            reason = "the response is not a page of results"
        except parser.InvalidRecordError as error:  # the response is complete, so no retry helps
            raise ServiceError(
                f"{self.url} returned a response in which {error}. Completed downloads are "
                "stored; report the record to the library, or fetch other dates."
            ) from None
        except parser.MalformedResponseError as error:
            reason = f"the response is malformed: {error}"
        except parser.ApiError as error:
            reason = str(error)[:500]
            codes = re.findall(r"\((\d{5})\)", reason)
            if CONGESTION_CODE in codes:
                retry_after = max(response.retry_after, 20 * self.pause_seconds)
                raise TransientError(f"congestion ({CONGESTION_CODE})", retry_after) from None
            if codes:
                error_type = (
                    PageOutOfRangeError if START_OUT_OF_RANGE_CODE in codes else ServiceError
                )
                raise error_type(f"A request was rejected; {reason}") from None
        response.raise_if_transient()
        if response.status == 200:
            raise TransientError(reason, response.retry_after)
        raise ServiceError(
            f"{self.url} returned HTTP {response.status}. Check that the URL ends in /api. "
            "A 403 can mean that the library has blocked this address."
        )

    @contextlib.contextmanager
    def _acquire_rate_limit(self) -> Generator[None]:
        """Wait until `pause_seconds` after the last response, whose end is the file's mtime."""
        with FileLock(self._timestamp_file.with_suffix(".lock")):
            with contextlib.suppress(FileNotFoundError):
                elapsed = max(time.time() - self._timestamp_file.stat().st_mtime, 0)
                time.sleep(max(self.pause_seconds - elapsed, 0))
            try:
                yield
            finally:
                self._timestamp_file.touch()
                now = time.time()  # touch() alone uses the kernel's coarser, lagging clock
                os.utime(self._timestamp_file, (now, now))
