"""Update the subscriptions: new sessions, late meetings, corrections and withdrawals."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, date, datetime

from python_assets.core.logging import log
from python_assets.ingestion.api.change_detection import count_meetings, find_changed_sessions
from python_assets.ingestion.api.client import ApiClient
from python_assets.ingestion.api.download_context import DownloadContext, create_outage_error
from python_assets.ingestion.api.download_state import DownloadState, FetchRecord, get_month_end
from python_assets.ingestion.api.pagination import PAGE_SIZES
from python_assets.ingestion.api.search_sync import sync_search
from python_assets.ingestion.api.session_sync import sync_session
from python_assets.ingestion.api.session_writer import SessionReport
from python_assets.ingestion.api.subscriptions import Span


@dataclass
class UpdateReport:
    sessions: dict[int, SessionReport] = field(default_factory=dict)
    search_hits: int = 0

    def __str__(self) -> str:
        stored = sum(report.stored for report in self.sessions.values())
        withdrawn = sum(report.withdrawn for report in self.sessions.values())
        rejected = sum(report.rejected for report in self.sessions.values())
        return (
            f"{stored:,} meetings new or corrected, {withdrawn:,} withdrawn, "
            f"{self.search_hits:,} search hits new or corrected."
        ) + (f" {rejected:,} meetings were unlisted, blank or truncated." if rejected else "")


def update_subscriptions(download: DownloadContext, reread: bool = True) -> UpdateReport:
    """Fetch what changed in count; with `reread`, also recent minutes and some older ones."""
    report = UpdateReport()
    subscriptions = download.subscriptions
    if not (subscriptions.spans or subscriptions.searches):
        log.info("Nothing has been fetched, so there is nothing to follow. See `kokkai fetch`.")
        return report
    if download.newest_speech is None and download.state.days:
        raise create_outage_error(download.client)
    due = _select_due_dates(download) if reread else defaultdict(set)

    def sync_sessions(span: Span, sessions: Iterable[int]) -> None:
        for session in sessions:
            session_span = span.replace_sessions(session, session)
            report.sessions[session] = sync_session(download, session_span, due[session])

    for span in subscriptions.spans:
        # Sessions with due days are listed regardless; doing them first shortens the bisection.
        due_sessions = {n for n in span.sessions if any(map(span.has_day, due[n]))}
        due_sessions |= download.state.get_sessions_to_retry(span)
        sync_sessions(span, sorted(due_sessions))
        stored_counts = download.state.get_session_counts(span)
        changed_sessions = find_changed_sessions(download, span, stored_counts)
        sync_sessions(span, [n for n in changed_sessions if n not in due_sessions])
    for terms in subscriptions.searches:
        report.search_hits += sync_search(download, terms, due[terms])
    download.add_subscription()  # saves the service URL
    download.state.last_update = datetime.now(UTC)
    download.save_state()
    log.info(f"Update: {report}")
    return report


def fetch_changed_counts(
    client: ApiClient, spans: list[Span], state: DownloadState
) -> dict[str, int]:
    """The service's meeting count for each of `spans` where it differs from that in `state`.

    Partial periods are included, so a meeting that stays blank is reported as a change only once.
    """
    return {
        str(span): count
        for span in spans
        if (count := count_meetings(client, span))
        != sum(state.get_session_counts(span, include_partial=True).values())
    }


def _select_due_dates(download: DownloadContext) -> defaultdict[Hashable, set[date]]:
    """Select the days of each session, and the months of each search, to fetch again."""
    due: defaultdict[Hashable, set[date]] = defaultdict(set)
    older = []
    for key, start, end, record, page_size in _iter_fetch_records(download):
        if record.is_provisional(end, download.settings.reread_days):
            due[key].add(start)
        elif record.records:
            older.append((record.read_at, start, key, record.records / page_size))
    request_count = 0.0
    for _, start, key, cost in sorted(older, key=lambda entry: entry[:2]):
        if request_count >= download.settings.rotation_requests:
            break
        due[key].add(start)
        request_count += cost
    return due


def _iter_fetch_records(
    download: DownloadContext,
) -> Iterator[tuple[Hashable, date, date, FetchRecord, int]]:
    state, subscriptions = download.state, download.subscriptions
    for session, days in state.days.items():
        spans = [span for span in subscriptions.spans if session in span.sessions]
        for day, record in days.items():
            if any(span.has_day(day) for span in spans):
                yield session, day, day, record, PAGE_SIZES["meeting"]
    for terms in subscriptions.searches:
        for month, record in state.search_months.get(terms, {}).items():
            yield terms, month, get_month_end(month), record, PAGE_SIZES["speech"]
