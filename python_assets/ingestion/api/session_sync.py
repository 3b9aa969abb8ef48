"""Synchronise one session: list its meetings, then fetch the days that are new or outdated."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from itertools import groupby

from python_assets.core.logging import report_progress
from python_assets.ingestion.api.download_context import DownloadContext
from python_assets.ingestion.api.pagination import fetch_meetings, list_meetings
from python_assets.ingestion.api.session_writer import SessionReport, SessionWriter
from python_assets.ingestion.api.subscriptions import Span
from python_assets.ingestion.api.transport import ServiceError
from python_assets.ingestion.minutes.records import Meeting

WINDOW_MEETINGS = 40


def sync_session(
    download: DownloadContext,
    span: Span,
    reread: Collection[date] = (),
    refresh: bool = False,
    accept_removals: bool = False,
) -> SessionReport:
    """Fetch the days of a one-session `span` that are new or in `reread`; with `refresh`, all."""
    # Cache `newest_speech` first: a later value would overstate the age of the fetched minutes.
    is_available = download.newest_speech is not None
    listing = list_meetings(download.client, span.to_query())
    listed, state, session = listing.records, download.state, span.first_session
    writer = SessionWriter(download, span, listed, accept_removals and is_available)
    history = state.days.setdefault(session, {})
    day_counts = Counter(meeting.date for meeting in listed)
    retry_ids = {m.issueID for m in listed if m.speechRecord} - writer.stored.keys()
    retry_ids.update(state.rejected_meetings.get(session, []))
    due_days = {meeting.date for meeting in listed if meeting.issueID in retry_ids}
    due_days |= {
        day
        for day, count in day_counts.items()
        if refresh or day in reread or day not in history or history[day].records < count
    }
    # A meeting without speeches on a completed day was accepted by the user; it is not retried.
    accepted_ids = {
        m.issueID
        for m in listed
        if m.date in history and history[m.date].records == day_counts[m.date]
    } - {*writer.stored, *retry_ids}
    writer.report.read = read_count = sum(day_counts[day] for day in due_days)
    download.save_state()  # so that `kokkai status` reports the session as started
    with report_progress(f"Session {session}", read_count, "meeting") as advance:
        for days in _split_into_windows(day_counts, due_days):
            meetings = _fetch_days(download, span, [m for m in listed if m.date in days])
            meetings = [m for m in meetings if m.speechRecord or m.issueID not in accepted_ids]
            missing_ids = writer.store_meetings(meetings) - writer.stored.keys()
            history |= {day: download.create_fetch_record(day_counts[day]) for day in days}
            for day in {meeting.date for meeting in meetings if meeting.issueID in missing_ids}:
                history.pop(day, None)
                day_span = span.model_copy(update={"first_day": day, "last_day": day})
                state.remove_completed_periods(day_span)
            download.save_state()
            advance(sum(day_counts[day] for day in days))
    writer.withdraw_unlisted_meetings()
    for day in [day for day in history if span.has_day(day) and day not in day_counts]:
        del history[day]
    if day_counts.keys() <= history.keys():
        state.mark_complete(span, listing.total_count)
    else:
        state.mark_partial(span, listing.total_count)
    download.save_state()
    return writer.report


def _fetch_days(download: DownloadContext, span: Span, listed: list[Meeting]) -> list[Meeting]:
    days = [meeting.date for meeting in listed]
    window = span.model_copy(update={"first_day": min(days), "last_day": max(days)})
    meetings = fetch_meetings(download.client, window.to_query())
    if {meeting.issueID for meeting in listed} - {meeting.issueID for meeting in meetings}:
        raise ServiceError(
            f"The service listed meetings of {window} and then did not send them all. "
            "Completed downloads are stored; repeat the command later to resume."
        )
    return meetings


def _split_into_windows(day_counts: Counter[date], due_days: set[date]) -> Iterator[list[date]]:
    """Yield consecutive `due_days`, oldest first, up to WINDOW_MEETINGS meetings or one day."""
    for is_due, group in groupby(sorted(day_counts), key=due_days.__contains__):
        if is_due:
            days: list[date] = []
            for day in group:
                if days and sum(day_counts[other] for other in [*days, day]) > WINDOW_MEETINGS:
                    yield days
                    days = []
                days.append(day)
            yield days
