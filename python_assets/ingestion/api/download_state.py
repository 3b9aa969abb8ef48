"""The state of downloads (downloads.json) and the home's subscriptions (following.json).

A window is recorded after its minutes are stored, so a killed process loses at most one window.
"""

from datetime import date, datetime, timedelta
from pathlib import Path

from pydantic import BaseModel, ValidationError

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.ingestion.api.subscriptions import Span, Subscriptions
from python_assets.storage.home import Home


class FetchRecord(BaseModel):
    """The last complete fetch of one day of a session, or of one month of a search."""

    records: int
    read_at: datetime
    # The date of the service's newest meeting at `read_at`: a lower bound on the current date.
    newest_day: date

    def is_provisional(self, day: date, reread_days: int) -> bool:
        """Whether the minutes of `day` were under `reread_days` old when they were fetched."""
        return day > self.newest_day - timedelta(days=reread_days)


class Period(BaseModel):
    """Part or all of one session, with the service's meeting count when it was last listed."""

    span: Span
    records: int


class DownloadState(BaseModel):
    periods: list[Period] = []  # every listed meeting is stored
    partial_periods: list[Period] = []  # fetched, but a new meeting was blank or truncated
    days: dict[int, dict[date, FetchRecord]] = {}  # by session
    search_months: dict[str, dict[date, FetchRecord]] = {}  # by search terms
    kept_meetings: dict[int, list[str]] = {}  # by session: no longer listed, and not withdrawn
    # By session: received blank or truncated, and not stored.
    rejected_meetings: dict[int, list[str]] = {}
    batches: dict[str, Span] = {}  # by name: the sessions and dates in each downloaded raw file
    last_fetch: datetime | None = None
    last_update: datetime | None = None

    def get_session_counts(self, span: Span, include_partial: bool = False) -> dict[int, int]:
        """The service's record count at the last fetch, for each completed session of `span`."""
        periods = self.partial_periods + self.periods if include_partial else self.periods
        return {
            period.span.first_session: period.records
            for period in periods
            if period.span.days == span.days and period.span.first_session in span.sessions
        }

    def get_sessions_to_retry(self, span: Span) -> set[int]:
        """The sessions of `span` with meetings that were unlisted, blank or truncated."""
        return {*self.kept_meetings, *self.rejected_meetings}.intersection(span.sessions)

    def remove_periods(self, span: Span) -> None:
        self.remove_completed_periods(span)
        self.partial_periods = [p for p in self.partial_periods if not p.span.overlaps_span(span)]

    def remove_completed_periods(self, span: Span) -> None:
        self.periods = [period for period in self.periods if not period.span.overlaps_span(span)]

    def mark_complete(self, span: Span, record_count: int) -> None:
        others = [period for period in self.periods if period.span != span]
        periods = [*others, Period(span=span, records=record_count)]
        self.periods = sorted(periods, key=lambda p: (p.span.first_session, p.span.days))
        self.partial_periods = [period for period in self.partial_periods if period.span != span]

    def mark_partial(self, span: Span, record_count: int) -> None:
        others = [period for period in self.partial_periods if period.span != span]
        self.partial_periods = [*others, Period(span=span, records=record_count)]


def get_month_end(month: date) -> date:
    return (month + timedelta(days=31)).replace(day=1) - timedelta(days=1)


def get_state_path(home: Home) -> Path:
    return home.root / "downloads.json"


def get_subscriptions_path(home: Home) -> Path:
    return home.root / "following.json"


def read_download_state(home: Home) -> DownloadState:
    return _read_model(get_state_path(home), DownloadState)


def read_subscriptions(home: Home) -> Subscriptions:
    return _read_model(get_subscriptions_path(home), Subscriptions)


def write_subscriptions(home: Home, subscriptions: Subscriptions) -> None:
    files.write_json(get_subscriptions_path(home), subscriptions.model_dump(exclude_none=True))


def write_download_state(home: Home, state: DownloadState) -> None:
    write_fetched_periods(home, state)
    files.write_bytes(get_state_path(home), state.model_dump_json().encode())


def write_fetched_periods(home: Home, state: DownloadState) -> None:
    """The dataset has no timestamps, so a fetch that changes nothing rebuilds no dbt model."""
    from python_assets.storage.schemas.downloads import FETCHED_PERIODS

    periods = [
        {
            "session": p.span.first_session,
            "first_day": p.span.first_day,
            "last_day": p.span.last_day,
        }
        for p in state.periods
    ]
    FETCHED_PERIODS.replace(home, periods)


def _read_model[Model: BaseModel](path: Path, model: type[Model]) -> Model:
    try:
        return model.model_validate_json(path.read_bytes()) if path.exists() else model()
    except ValidationError as error:
        detail = error.errors()[0]
        raise UserError(
            f"Cannot read {path}: {' '.join(map(str, detail['loc']))} {detail['msg']}. Correct it, "
            "or delete it and repeat your `kokkai fetch` commands; no minutes are lost."
        ) from None
