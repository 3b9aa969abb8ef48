"""The real political calendar, read from the dbt seeds."""

import csv
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from python_assets.core.installation import DBT_PROJECT

# These omit the realignments of 1993-98 and 2016-18, which four blocs cannot represent.
MINUTES_PERIODS = (
    (date(1971, 10, 1), date(1993, 6, 30)),
    (date(1999, 1, 1), date(2015, 12, 31)),
    (date(2019, 1, 1), date(2023, 12, 31)),
)
LAST_DAY = MINUTES_PERIODS[-1][1]
MIN_SESSION_DAYS = 45
MAX_SITTING_DAYS = 180
CAMPAIGN_DAYS = 45


@dataclass(frozen=True)
class Election:
    house: str
    number: int
    day: date
    term_start: date


@dataclass(frozen=True)
class SittingDay:
    session: int
    session_start: date
    day: date


@cache
def _read_seed(name: str) -> list[dict[str, str]]:
    with (DBT_PROJECT / "seeds" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def list_elections() -> list[Election]:
    """Every election of both houses from 1947 to the end of the minutes, oldest first."""
    elections = [
        Election(
            row["house"],
            int(row["number"]),
            date.fromisoformat(row["election_date"]),
            date.fromisoformat(row["term_start_date"] or row["election_date"]),
        )
        for row in _read_seed("calendar/calendar_elections")
    ]
    elections.sort(key=lambda election: election.day)
    return [election for election in elections if election.day <= LAST_DAY]


def list_sitting_days() -> list[SittingDay]:
    """Weekdays of the longer sessions, except those within CAMPAIGN_DAYS of an upper-house poll."""
    polls = [election.day for election in list_elections() if election.house == "upper"]
    days = []
    for row in _read_seed("calendar/calendar_sessions"):
        start = date.fromisoformat(row["start_date"])
        if not any(first <= start <= last for first, last in MINUTES_PERIODS):
            continue
        length = (date.fromisoformat(row["end_date"]) - start).days
        if length < MIN_SESSION_DAYS:
            continue
        for offset in range(1, min(length, MAX_SITTING_DAYS)):
            day = start + timedelta(offset)
            if day.weekday() < 5 and all(abs((day - poll).days) > CAMPAIGN_DAYS for poll in polls):
                days.append(SittingDay(int(row["session"]), start, day))
    return days


@cache
def get_governing_parties(day: date) -> frozenset[str]:
    iso_day = day.isoformat()
    return frozenset(
        row["party"]
        for row in _read_seed("parties/government_parties")
        if row["start_date"] <= iso_day and (not row["end_date"] or iso_day < row["end_date"])
    )
