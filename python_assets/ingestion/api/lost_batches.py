"""Keep the download state consistent with raw/: a window whose file is lost is incomplete."""

from collections.abc import Iterator
from datetime import date

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.ingestion.api.download_state import (
    DownloadState,
    get_month_end,
    read_download_state,
    write_download_state,
)
from python_assets.ingestion.api.subscriptions import FIRST_SESSION, LAST_SESSION, Span
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.ingestion.minutes.raw_verification import (
    find_damaged_files,
    record_verified_files,
)
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import MINUTES

DAMAGED_SUFFIX = ".damaged"


def verify_archive(home: Home) -> MinutesArchive:
    """Return the archive of intact raw files, with its Parquet parts restored.

    The windows of a lost or damaged download are removed from the download state, so the next
    fetch or update requests them. A damaged import raises UserError. Requires the home's lock.
    """
    archive, state = MinutesArchive(home), read_download_state(home)
    original_state = state.model_copy(deep=True)
    damaged_files = find_damaged_files(home, archive.raw_files.values())
    damaged = {batch: file for batch, file in archive.raw_files.items() if file in damaged_files}
    if imported := sorted(file for batch, file in damaged.items() if batch.origin == "imported"):
        raise UserError(
            f"{len(imported)} imported raw files are truncated or corrupt: "
            f"{', '.join(map(str, imported[:5]))}. Restore each from a backup, or delete it and "
            "repeat `kokkai import` with the original file. Nothing was changed."
        )
    record_batch_spans(home, state)
    intact_names = {batch.name for batch in archive.raw_files.keys() - damaged.keys()}
    lost_names = sorted(state.batches.keys() - intact_names)
    for name in lost_names:
        _invalidate_span(state, state.batches[name], is_search="-fetched-" not in name)
    if lost_names:
        # The lost names stay in `batches` until their parts are deleted, so a kill is safe.
        write_download_state(home, state)
        _warn_incomplete(
            f"{len(lost_names)} downloaded files in {home.raw / 'minutes'} are missing or damaged "
            f"(the first is {lost_names[0]})",
            [state.batches[name] for name in lost_names],
        )
    for batch, file in damaged.items():
        files.move_path(file, file.with_name(file.name + DAMAGED_SUFFIX))
        del archive.raw_files[batch]
    archive.restore_parts()
    record_verified_files(home, archive.raw_files.values())
    state.batches = {name: span for name, span in state.batches.items() if name in intact_names}
    record_batch_spans(home, state)
    if not original_state.batches:
        _invalidate_short_windows(home, state)
    if state != original_state:
        write_download_state(home, state)
    return archive


def record_batch_spans(home: Home, state: DownloadState) -> None:
    """Add the sessions and dates of each new downloaded batch to `state.batches`."""
    for part in MINUTES.get_directory(home).glob("[0-9]*.parquet"):
        if part.stem in state.batches or "-imported-" in part.stem:
            continue
        try:
            with pq.ParquetFile(part) as file:
                rows = file.read(["session", "meeting_date"]).to_pydict()
        except pa.ArrowInvalid, OSError:  # `restore_parts` replaces a damaged part
            continue
        if sessions := rows["session"]:
            days = Span(first_day=min(rows["meeting_date"]), last_day=max(rows["meeting_date"]))
            state.batches[part.stem] = days.replace_sessions(
                max(min(sessions), FIRST_SESSION), min(max(*sessions, FIRST_SESSION), LAST_SESSION)
            )


def _invalidate_span(state: DownloadState, span: Span, is_search: bool) -> None:
    if is_search:  # a hit is stored once, whichever searches match it
        first_day, last_day = span.days
        for months in state.search_months.values():
            for month in [m for m in months if first_day.replace(day=1) <= m <= last_day]:
                del months[month]
        return
    for session in state.days.keys() & span.sessions:
        for day in [day for day in state.days[session] if span.has_day(day)]:
            del state.days[session][day]
    state.remove_periods(span)


def _invalidate_short_windows(home: Home, state: DownloadState) -> None:
    """Compare counts, for a state written by format 1, which has no list of batches."""
    if not (state.days or state.search_months):
        return
    scan = MINUTES.get_scan_sql(home)
    with duckdb.connect() as connection:
        day_spans = list(_find_short_days(connection, scan, state))
        month_spans = list(_find_short_months(connection, scan, state))
    for spans, is_search in ((day_spans, False), (month_spans, True)):
        for span in spans:
            _invalidate_span(state, span, is_search)
        if spans:
            kind = "months of searches" if is_search else "days"
            _warn_incomplete(f"{len(spans)} {kind} have fewer records than were listed", spans)


def _find_short_days(
    connection: duckdb.DuckDBPyConnection, scan: str, state: DownloadState
) -> Iterator[Span]:
    rows = connection.execute(
        f"select session, meeting_date, count(distinct meeting_id) from {scan} "
        "where origin = 'fetched' and speech_id is not null group by all"
    ).fetchall()
    stored_counts = {(session, day): count for session, day, count in rows}
    for session, days in state.days.items():
        for day, record in days.items():
            if stored_counts.get((session, day), 0) < record.records:
                yield Span(first_day=day, last_day=day).replace_sessions(session, session)


def _find_short_months(
    connection: duckdb.DuckDBPyConnection, scan: str, state: DownloadState
) -> Iterator[Span]:
    for terms, months in state.search_months.items():
        words = terms.split()
        matches = "".join(" and contains(concat(label, text, header), ?)" for _ in words)
        stored_counts: dict[date, int] = dict(
            connection.execute(
                "select date_trunc('month', meeting_date)::date, count(distinct speech_id) "
                f"from {scan} where origin not in ('fetched', 'imported'){matches} group by all",
                words,
            ).fetchall()
        )
        for month, record in months.items():
            if stored_counts.get(month, 0) < record.records:
                yield Span(first_day=month, last_day=get_month_end(month))


def _warn_incomplete(cause: str, spans: list[Span]) -> None:
    first_day, last_day = min(s.days[0] for s in spans), max(s.days[1] for s in spans)
    log.warning(
        f"{cause}. The minutes from {first_day} until {last_day} are incomplete; "
        "`kokkai update` fetches them again."
    )
