"""Downloads that a user requests. Each adds a subscription, which later updates keep current."""

import time
from collections.abc import Iterable, Iterator
from datetime import timedelta

from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.ingestion.api.change_detection import count_meetings, find_changed_sessions
from python_assets.ingestion.api.download_context import DownloadContext, create_outage_error
from python_assets.ingestion.api.download_state import read_subscriptions
from python_assets.ingestion.api.pagination import PAGE_SIZES
from python_assets.ingestion.api.search_purposes import get_debate_searches, is_debate_search
from python_assets.ingestion.api.search_sync import sync_search
from python_assets.ingestion.api.session_sync import sync_session
from python_assets.ingestion.api.session_writer import SessionReport
from python_assets.ingestion.api.subscriptions import LAST_SESSION, Span, merge_spans
from python_assets.japanese.spelling import add_full_width_forms
from python_assets.storage.home import Home


def find_sessions_to_fetch(
    download: DownloadContext, span: Span, refresh: bool = False
) -> list[int]:
    _require_existing_session(download, span)
    stored_counts = download.state.get_session_counts(span)
    sessions = download.state.get_sessions_to_retry(span)
    if refresh:
        return sorted({*sessions, *stored_counts, *find_changed_sessions(download, span, {})})
    # A killed download leaves a session without a count, or with the old one.
    return sorted({*sessions, *find_changed_sessions(download, span, stored_counts)})


def fetch_sessions(
    download: DownloadContext,
    sessions: Iterable[int],
    dates: Span,
    refresh: bool = False,
    accept_removals: bool = False,
) -> Iterator[tuple[int, SessionReport]]:
    """Fetch `sessions` within `dates`. Each is subscribed to before its download starts."""
    spans = [dates.replace_sessions(session, session) for session in sorted(sessions)]
    for span in spans:
        _require_existing_session(download, span)
    expected = sum(count_meetings(download.client, span) for span in merge_spans(spans))
    if not refresh:
        expected -= sum(
            record.records
            for span in spans
            for day, record in download.state.days.get(span.first_session, {}).items()
            if span.has_day(day)
        )
    expected = max(expected, 0)
    request_count = (
        expected / PAGE_SIZES["meeting"] + expected / PAGE_SIZES["meeting_list"] + len(spans)
    )
    duration = download.client.format_min_duration(request_count)
    log.info(f"{expected:,} meetings to read, {duration}. A stopped download resumes.")
    started, read_count = time.monotonic(), 0
    for span in spans:
        add_span_subscription(download, span)
        report = sync_session(download, span, refresh=refresh, accept_removals=accept_removals)
        read_count += report.read
        if report.read and read_count < expected:
            seconds = (time.monotonic() - started) / read_count * (expected - read_count)
            eta = timedelta(seconds=round(seconds))
            log.info(f"{read_count:,} of {expected:,} meetings; {eta} remaining.")
        yield span.first_session, report


def add_span_subscription(download: DownloadContext, span: Span) -> None:
    """Subscribe to `span`, extended to future sessions if it includes the newest one."""
    newest = download.newest_speech  # None if the service is empty, which may be an outage
    if newest and newest.session <= span.last_session < LAST_SESSION:
        later_count = count_meetings(download.client, Span(first_session=span.last_session + 1))
        if not later_count:
            span = span.replace_sessions(span.first_session, LAST_SESSION)
    download.add_subscription(span)


def log_span_summary(download: DownloadContext, span: Span) -> None:
    if sessions := download.state.get_sessions_to_retry(span):
        numbers = ", ".join(map(str, sorted(sessions)))
        log.warning(f"Some meetings of session {numbers} were not received; see `kokkai status`.")
    elif total := sum(download.state.get_session_counts(span).values()):
        log.info(f"Complete: {span}, where the service lists {total:,} meetings.")
    else:
        log.warning(f"The service lists no meetings for {span}.")


def _require_existing_session(download: DownloadContext, span: Span) -> None:
    """Raise if `span` starts after the service's newest session and is new to this home."""
    session, newest = span.first_session, download.newest_speech
    if newest is None:
        raise create_outage_error(download.client)
    if session <= newest.session or session in download.state.days:
        return
    if span not in download.subscriptions.spans and not count_meetings(
        download.client, Span(first_session=session)
    ):
        raise UserError(
            f"The service has no session {session}; its newest is {newest.session}. Session "
            f"{session} was not fetched and is not followed. Correct the number, or fetch session "
            f"{newest.session}, after which updates add later sessions as they appear."
        )


def fetch_searches(
    download: DownloadContext, searches: Iterable[str], refresh: bool = False
) -> int:
    stored_count = 0
    for words in dict.fromkeys(searches):
        stored_count += sync_search(download, words, refresh=refresh)
        download.add_subscription(search=words)
    return stored_count


def get_topic_searches(home: Home, names: Iterable[str]) -> list[str]:
    """One search per keyword, because the service joins words with AND."""
    topics = home.settings.topics
    for name in names:
        if name not in topics:
            raise UserError(
                f"There is no topic `{name}`. Choose from {', '.join(topics)}, or add "
                f"[topics.{name}] to {home.settings_file}."
            )
    return add_full_width_forms([keyword for name in names for keyword in topics[name].keywords])


def select_debate_searches(home: Home) -> list[str]:
    """The debate searches, each replaced by a subscribed one whose hits include all of its own."""
    searches = read_subscriptions(home).searches
    subscribed = [terms for terms in searches if is_debate_search(home.settings, terms)]
    return [
        next((other for other in subscribed if set(other.split()) <= set(terms.split())), terms)
        for terms in get_debate_searches(home.settings)
    ]


def find_missing_debate_searches(home: Home) -> list[str]:
    existing = read_subscriptions(home)
    if Span() in existing.spans:  # all meetings, which include all debates
        return []
    return [terms for terms in select_debate_searches(home) if terms not in existing.searches]
