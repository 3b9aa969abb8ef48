"""What all downloads share: the API client, the download state and the stored minutes."""

from collections.abc import Generator
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from functools import cached_property

from python_assets.ingestion.api import transport
from python_assets.ingestion.api.client import ApiClient
from python_assets.ingestion.api.download_state import (
    FetchRecord,
    read_download_state,
    read_subscriptions,
    write_download_state,
    write_subscriptions,
)
from python_assets.ingestion.api.lost_batches import record_batch_spans, verify_archive
from python_assets.ingestion.api.pagination import PAGE_SIZES
from python_assets.ingestion.api.stored_minutes import StoredMinutes
from python_assets.ingestion.api.subscriptions import Span
from python_assets.ingestion.api.transport import ServiceError
from python_assets.ingestion.minutes.records import SpeechHit
from python_assets.settings.api import DIET_API_URL
from python_assets.storage.home import Home

FIRST_DAY = date(1947, 1, 1)


def resolve_service_url(home: Home, url: str | None = None) -> str:
    """Return `url`, else a non-default `api.url`, else the URL that the home last used."""
    setting = home.settings.api.url
    fallback = read_subscriptions(home).url or setting if setting == DIET_API_URL else setting
    return transport.validate_base_url(url or fallback)


def open_client(home: Home, url: str | None = None, **overrides: float) -> ApiClient:
    settings = home.settings.api.model_copy(update=overrides)
    return ApiClient(resolve_service_url(home, url), settings, home.root / ".last-request")


def fetch_newest_speech(client: ApiClient) -> SpeechHit | None:
    """Only /speech sorts newest first. Its first records may belong to an index or appendix."""
    start, size = 1, 1
    while True:
        page = client.fetch_page("speech", {"from": FIRST_DAY}, start, size)
        start, size = start + size, PAGE_SIZES["speech"]
        if page.speechRecord or start > (page.numberOfRecords or 0):
            return page.speechRecord[0] if page.speechRecord else None


def create_outage_error(client: ApiClient) -> ServiceError:
    return ServiceError(
        f"The service at {client.url} reports no minutes at all, so it is probably down. "
        "Nothing was changed. Try again later."
    )


class DownloadContext:
    def __init__(self, home: Home, client: ApiClient) -> None:
        self.home = home
        self.client = client
        self.settings = home.settings.api
        self.subscriptions = read_subscriptions(home)
        self.stored_minutes = StoredMinutes(home, verify_archive(home))
        self.state = read_download_state(home)  # after `verify_archive`, which may change it

    @cached_property
    def newest_speech(self) -> SpeechHit | None:
        return fetch_newest_speech(self.client)

    def create_fetch_record(self, record_count: int) -> FetchRecord:
        now = datetime.now(UTC)
        newest_day = min(self.newest_speech.date, now.date()) if self.newest_speech else FIRST_DAY
        return FetchRecord(records=record_count, read_at=now, newest_day=newest_day)

    def add_subscription(self, span: Span | None = None, search: str | None = None) -> None:
        self.home.reject_download_if_synthetic()
        if span:
            self.subscriptions.add_span(span)
        if search and search not in self.subscriptions.searches:
            self.subscriptions.searches.append(search)
        self.subscriptions.url = self.client.url
        write_subscriptions(self.home, self.subscriptions)

    def save_state(self) -> None:
        self.state.last_fetch = datetime.now(UTC)
        record_batch_spans(self.home, self.state)
        write_download_state(self.home, self.state)


@contextmanager
def open_download(home: Home, url: str | None = None) -> Generator[DownloadContext]:
    with home.lock(), closing(open_client(home, url)) as client:
        yield DownloadContext(home, client)
