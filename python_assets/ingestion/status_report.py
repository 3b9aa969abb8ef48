"""The data of `kokkai status`. It is read without the lock, so a run may be in progress."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

from python_assets.core import files
from python_assets.ingestion.api.download_context import FIRST_DAY
from python_assets.ingestion.api.download_state import (
    DownloadState,
    FetchRecord,
    read_subscriptions,
)
from python_assets.ingestion.api.lost_batches import record_batch_spans
from python_assets.ingestion.api.reference_files import find_missing_files
from python_assets.ingestion.api.session_writer import (
    describe_kept_meetings,
    describe_rejected_meetings,
)
from python_assets.ingestion.api.subscriptions import Span, merge_spans
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.ingestion.minutes.raw_verification import find_damaged_files
from python_assets.storage import publication_state
from python_assets.storage.home import Home
from python_assets.warehouse import reader

COVERAGE = """
    select
        session, house, sum(n_meetings), sum(n_complete_meetings), sum(n_speeches),
        string_agg(distinct label, ' + ' order by label)
    from (
        select *, if(status = 'complete' and not is_session_complete, 'partial', status) as label
        from coverage
    ) group by all order by session, house
"""


def read_published_summary(home: Home) -> tuple[list[tuple[Any, ...]], dict[str, str]]:
    """The warehouse's coverage by session and house, and its build_info."""
    if not home.warehouse.exists():
        return [], {}
    with reader.connect(home) as connection:
        build_info = dict(connection.sql("select key, value from build_info").fetchall())
        return connection.sql(COVERAGE).fetchall(), build_info


def describe_gaps(home: Home, state: DownloadState, published_sessions: set[int]) -> list[str]:
    """List missing data, given the sessions that have any row in the warehouse."""
    complete = {period.span.first_session for period in state.periods}
    messages = []
    if partial := set(state.days) - complete:
        messages.append(f"Partly fetched: {_format_sessions(partial)}. `kokkai update` resumes.")
    known = published_sessions | complete | partial
    if known and (absent := set(range(min(known), max(known))) - known):
        messages.append(f"No minutes of {_format_sessions(absent)}. See `kokkai fetch --sessions`.")
    messages += [describe_kept_meetings(n, len(ids)) for n, ids in state.kept_meetings.items()]
    messages += [
        describe_rejected_meetings(n, len(ids)) for n, ids in state.rejected_meetings.items()
    ]
    messages += [
        f"Partly fetched: search for {terms}. `kokkai update` resumes."
        for terms in read_subscriptions(home).searches
        if _has_missing_months(state.search_months.get(terms, {}))
    ]
    messages += _describe_lost_files(home, state)
    if count := len(find_missing_files(home)):
        messages.append(f"{count} reference files are missing. See `kokkai fetch --reference`.")
    return messages


def describe_staleness(home: Home, build_info: dict[str, str]) -> list[str]:
    if not build_info:
        return ["Nothing is published yet. Run `kokkai run`."]
    if not publication_state.is_published(home):
        return ["The warehouse is older than the data, settings or software. Run `kokkai run`."]
    if build_info["analyses"] != "current":
        return ["Scores and analyses are older than the tables. Run `kokkai run`."]
    return []


def measure_disk_usage(home: Home) -> dict[str, int]:
    """Return the size in bytes of each large directory or file of the home."""
    paths = (home.raw, home.parquet, home.models, home.build, home.root / "dagster", home.warehouse)
    sizes = dict.fromkeys((path.name for path in paths), 0)
    for path in paths:
        for file in files.list_files(path):
            with suppress(FileNotFoundError):  # a run has just replaced it
                sizes[path.name] += file.stat().st_size
    return sizes


def _describe_lost_files(home: Home, state: DownloadState) -> list[str]:
    """Report what the next run will detect. `state` was read first, so it lists no newer file."""
    record_batch_spans(home, state)  # format 1 has only the Parquet parts as a list of batches
    raw_files = MinutesArchive(home).raw_files
    messages = []
    if missing := sorted(state.batches.keys() - {batch.name for batch in raw_files}):
        messages.append(
            f"{len(missing)} downloaded raw files are missing (the first is {missing[0]}). "
            "`kokkai update` fetches their minutes again."
        )
    with suppress(FileNotFoundError):  # a run has just renamed a damaged file
        if damaged := find_damaged_files(home, raw_files.values()):
            messages.append(
                f"{len(damaged)} raw files are damaged (the first is {min(damaged)}). "
                "`kokkai update` fetches a download again; delete an import and repeat it."
            )
    return messages


def _has_missing_months(months: dict[date, FetchRecord]) -> bool:
    last_day = max((record.newest_day for record in months.values()), default=FIRST_DAY)
    expected_count = 12 * (last_day.year - FIRST_DAY.year) + last_day.month
    return sum(month <= last_day for month in months) < expected_count


def _format_sessions(sessions: Iterable[int]) -> str:
    spans = merge_spans([Span().replace_sessions(session, session) for session in sessions])
    return ", ".join(map(str, spans))
