"""Fetch every record that matches a query, from a service that has no snapshots."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import UNSET

from python_assets.core.logging import log
from python_assets.ingestion.api.client import ApiClient, PageOutOfRangeError, Query
from python_assets.ingestion.api.transport import ServiceError
from python_assets.ingestion.minutes.records import Meeting, Response, SpeechHit

PAGE_SIZES = {"meeting": 10, "meeting_list": 100, "speech": 100}


@dataclass(frozen=True)
class Window[Record]:
    """The result of a query: its minutes, and the dates of its other records (see `Response`)."""

    records: list[Record]
    excluded_dates: list[str]

    @property
    def total_count(self) -> int:
        return len(self.records) + len(self.excluded_dates)


def list_meetings(client: ApiClient, query: Query) -> Window[Meeting]:
    """Fetch the meetings without their text, which takes a tenth of the requests."""

    def map_by_id(page: Response) -> dict[str, Meeting]:
        return {meeting.issueID: meeting for meeting in page.meetingRecord or []}

    return _fetch_window(client, "meeting_list", query, map_by_id)


def fetch_meetings(client: ApiClient, query: Query) -> list[Meeting]:
    def map_by_id(page: Response) -> dict[str, Meeting]:
        return {
            meeting.issueID: meeting
            for meeting in page.meetingRecord or []
            if all(speech.speech is not UNSET for speech in meeting.speechRecord or [])
        }

    return _fetch_window(client, "meeting", query, map_by_id).records


def fetch_search_hits(client: ApiClient, query: Query) -> Window[SpeechHit]:
    def map_by_id(page: Response) -> dict[str, SpeechHit]:
        # A blank text matches no search, so such a hit counts as not received.
        return {hit.speechID: hit for hit in page.speechRecord or [] if (hit.speech or "").strip()}

    return _fetch_window(client, "speech", query, map_by_id)


def _fetch_window[Record](
    client: ApiClient,
    endpoint: str,
    query: Query,
    map_by_id: Callable[[Response], dict[str, Record]],
) -> Window[Record]:
    """Fetch pages until the number of distinct IDs equals a `numberOfRecords` that is constant.

    Pages can overlap and omit records, so passes accumulate and no single pass has to be complete.
    A change of `numberOfRecords` discards the accumulated records.
    """
    size = PAGE_SIZES[endpoint]
    records: dict[str, Record] = {}
    excluded_dates: dict[str, str] = {}
    total = None
    for attempt in range(client.settings.attempts):
        if attempt:
            log.warning("The pages of a window do not match its record count. Fetching it again.")
        start = 1
        while total is None or start <= total:
            try:
                page = client.fetch_page(endpoint, query, start, size)
            except PageOutOfRangeError:
                records, excluded_dates, total = {}, {}, None
                break
            records |= map_by_id(page)
            excluded_dates |= page.excluded_dates
            count, page_total = len(records) + len(excluded_dates), page.numberOfRecords or 0
            if total not in (None, page_total) or count > page_total:
                records, excluded_dates, total = {}, {}, None
                break
            total = page_total
            if count == total:
                return Window([records[key] for key in sorted(records)], [*excluded_dates.values()])
            start = max(page.nextRecordPosition or start + size, start + 1)
    conditions = ", ".join(f"{name} {value}" for name, value in query.items())
    raise ServiceError(
        f"The service's pages for {conditions} never matched its numberOfRecords, so that window "
        "was not stored. Repeat the command later to resume."
    )
