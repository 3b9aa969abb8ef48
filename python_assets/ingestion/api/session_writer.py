"""Store received meetings and withdrawals, unless they indicate a failure of the service."""

from dataclasses import dataclass

from python_assets.core.logging import log
from python_assets.ingestion.api.download_context import DownloadContext
from python_assets.ingestion.api.pagination import fetch_meetings
from python_assets.ingestion.api.stored_minutes import convert_to_speeches, hash_rows
from python_assets.ingestion.api.subscriptions import Span
from python_assets.ingestion.api.truncation import describe_truncation
from python_assets.ingestion.minutes.records import Meeting

# More unlisted meetings than this suggests a failure of the service rather than withdrawals.
MAX_UNLISTED_COUNT, MAX_UNLISTED_SHARE = 3, 0.02


@dataclass
class SessionReport:
    listed: int = 0
    read: int = 0
    stored: int = 0
    withdrawn: int = 0
    rejected: int = 0  # unlisted, blank or truncated, and to be requested again


class SessionWriter:
    """Applies the service's changes to a one-session `span`, and counts them in `report`.

    With `accept_removals`, it applies every change, whatever the change removes.
    """

    def __init__(
        self, download: DownloadContext, span: Span, listed: list[Meeting], accept_removals: bool
    ) -> None:
        self._download, self._span, self._accept_removals = download, span, accept_removals
        self._session = span.first_session
        self._listed_counts = {m.issueID: len(m.speechRecord or []) for m in listed}
        self.stored = download.stored_minutes.read_meetings(self._session)
        self.report = SessionReport(listed=len(listed))

    def store_meetings(self, meetings: list[Meeting]) -> set[str]:
        """Store the new or changed `meetings`. Return the IDs of the blank or truncated ones."""
        changed, reasons = [], {}
        for meeting in meetings:
            speeches, stored = convert_to_speeches(meeting), self.stored.get(meeting.issueID)
            if stored and stored.digest == hash_rows(speeches):
                continue
            if not self._accept_removals and (
                reason := describe_truncation(
                    speeches,
                    self._download.stored_minutes.read_speeches(stored) if stored else [],
                    self._listed_counts.get(meeting.issueID, 0),
                )
            ):
                reasons[meeting.issueID] = reason
            elif speeches or stored:
                changed.append(meeting)
        self._download.stored_minutes.store_meetings(changed)
        withdrawn_count = sum(not meeting.speechRecord for meeting in changed)
        self.report.stored += len(changed) - withdrawn_count
        self.report.withdrawn += withdrawn_count
        self.report.rejected += len(reasons)
        received_ids = {meeting.issueID for meeting in meetings}
        self._replace_ids(self._download.state.rejected_meetings, received_ids, set(reasons))
        if reasons:
            examples = ", ".join(f"{key}: {reasons[key]}" for key in sorted(reasons)[:3])
            log.warning(describe_rejected_meetings(self._session, len(reasons), f" ({examples})"))
        return set(reasons)

    def withdraw_unlisted_meetings(self) -> None:
        """Withdraw the stored meetings that are not listed, or keep all if they exceed a limit."""
        state = self._download.state
        span_ids = {key for key, m in self.stored.items() if self._span.has_day(m.header.date)}
        unlisted_ids = span_ids - self._listed_counts.keys()
        limit = max(MAX_UNLISTED_COUNT, MAX_UNLISTED_SHARE * len(self.stored))
        is_outage = len(unlisted_ids) > limit or not self._listed_counts
        kept_ids = unlisted_ids if is_outage and not self._accept_removals else set()
        self._replace_ids(state.kept_meetings, span_ids, kept_ids)
        # A rejected meeting that is no longer listed needs no retry. Its date may be unknown.
        rejected_ids = set(state.rejected_meetings.get(self._session, []))
        stale_ids = rejected_ids - self._listed_counts.keys() - (self.stored.keys() - span_ids)
        self._replace_ids(state.rejected_meetings, stale_ids, set())
        if kept_ids:
            self.report.rejected += len(kept_ids)
            log.warning(describe_kept_meetings(self._session, len(kept_ids)))
        withdrawn = []
        for meeting_id in sorted(unlisted_ids - kept_ids):
            if meetings := fetch_meetings(self._download.client, {"issueID": meeting_id}):
                self.store_meetings(meetings)  # its date may have changed
            else:
                withdrawn.append(self.stored[meeting_id].header)
        self._download.stored_minutes.store_meetings(withdrawn)
        self.report.withdrawn += len(withdrawn)

    def _replace_ids(self, ids: dict[int, list[str]], removed: set[str], added: set[str]) -> None:
        if remaining := set(ids.pop(self._session, [])) - removed | added:
            ids[self._session] = sorted(remaining)


def describe_kept_meetings(session: int, count: int) -> str:
    return (
        f"The service no longer lists {count} meetings of session {session}. They are kept. "
        + _describe_retry(session)
    )


def describe_rejected_meetings(session: int, count: int, details: str = "") -> str:
    return (
        f"The service sent {count} meetings of session {session} blank or truncated{details}. "
        "They were not stored, and any earlier version is kept. " + _describe_retry(session)
    )


def _describe_retry(session: int) -> str:
    return (
        "`kokkai update` checks again. If the removal is intended, run "
        f"`kokkai fetch --sessions {session} --accept-removals`."
    )
