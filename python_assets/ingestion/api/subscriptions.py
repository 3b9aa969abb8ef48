"""Subscriptions: the sessions, dates and searches that updates keep current."""

import re
from datetime import date

from pydantic import BaseModel, ConfigDict, Field

from python_assets.core.errors import UserError

FIRST_SESSION = 1
LAST_SESSION = 999  # the API's maximum; as a span's end, it includes all future sessions


class Span(BaseModel):
    """A range of sessions, optionally restricted to a range of dates."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    first_session: int = Field(default=FIRST_SESSION, ge=FIRST_SESSION, le=LAST_SESSION)
    last_session: int = Field(default=LAST_SESSION, ge=FIRST_SESSION, le=LAST_SESSION)
    first_day: date | None = None
    last_day: date | None = None

    @property
    def sessions(self) -> range:
        return range(self.first_session, self.last_session + 1)

    @property
    def days(self) -> tuple[date, date]:
        return self.first_day or date.min, self.last_day or date.max

    def replace_sessions(self, first: int, last: int) -> Span:
        return self.model_copy(update={"first_session": first, "last_session": last})

    def has_day(self, day: date) -> bool:
        return self.days[0] <= day <= self.days[1]

    def contains_span(self, other: Span) -> bool:
        ends = other.first_session, other.last_session
        return all(end in self.sessions for end in ends) and all(map(self.has_day, other.days))

    def overlaps_span(self, other: Span) -> bool:
        return (
            self.first_session <= other.last_session
            and other.first_session <= self.last_session
            and self.days[0] <= other.days[1]
            and other.days[0] <= self.days[1]
        )

    def to_query(self) -> dict[str, object]:
        sessions = {"sessionFrom": self.first_session, "sessionTo": self.last_session}
        days = {"from": self.first_day, "until": self.last_day}
        return sessions | {name: day for name, day in days.items() if day}

    def __str__(self) -> str:
        first, last = self.first_session, self.last_session
        if last == LAST_SESSION:
            sessions = "all sessions" if first == FIRST_SESSION else f"sessions {first} and later"
        else:
            sessions = f"session {first}" if first == last else f"sessions {first}-{last}"
        since = f" from {self.first_day}" if self.first_day else ""
        return sessions + since + (f" until {self.last_day}" if self.last_day else "")


class Subscriptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    url: str | None = None
    spans: list[Span] = []
    searches: list[str] = []

    def add_span(self, span: Span) -> None:
        spans = merge_spans([*self.spans, span])
        self.spans = [
            s for s in spans if not any(s != other and other.contains_span(s) for other in spans)
        ]


def merge_spans(spans: list[Span]) -> list[Span]:
    """Merge spans that have the same dates and adjacent or overlapping sessions."""
    merged: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.days, span.first_session)):
        last = merged[-1] if merged else None
        if not last or last.days != span.days or span.first_session > last.last_session + 1:
            merged.append(span)
        elif span.last_session > last.last_session:
            merged[-1] = last.replace_sessions(last.first_session, span.last_session)
    return merged


def parse_spans(
    sessions: str | None, first_day: date | None = None, last_day: date | None = None
) -> list[Span]:
    """Parse a list such as "126,211-213". If `sessions` is None, all sessions are selected."""
    if first_day and last_day and first_day > last_day:
        raise UserError(f"--from {first_day} is later than --until {last_day}. Swap them.")
    date_span = Span(first_day=first_day, last_day=last_day)
    if sessions is None:
        return [date_span]
    spans = []
    for part in sessions.split(","):
        match = re.fullmatch(r"\s*(\d{1,3})\s*(?:-\s*(\d{1,3})\s*)?", part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not FIRST_SESSION <= first <= last:
            raise UserError(
                f"--sessions {sessions!r} is not a list of sessions. Give numbers from 1 to 999, "
                "lowest first, such as 211, 211-213 or 126,211-213."
            )
        spans.append(date_span.replace_sessions(first, last))
    return merge_spans(spans)
