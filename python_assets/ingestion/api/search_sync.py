"""Download a speech search across all years. Its state is recorded per month."""

from collections import Counter
from collections.abc import Collection
from datetime import date
from itertools import groupby

from python_assets.core.logging import log, report_progress
from python_assets.ingestion.api.download_context import FIRST_DAY, DownloadContext
from python_assets.ingestion.api.download_state import get_month_end
from python_assets.ingestion.api.pagination import PAGE_SIZES, fetch_search_hits
from python_assets.ingestion.api.search_purposes import write_fetched_searches

WINDOW_HITS = 1000


def sync_search(
    download: DownloadContext, terms: str, reread: Collection[date] = (), refresh: bool = False
) -> int:
    """Fetch months that are new, in `reread` or changed in count; return the stored hit count."""
    if download.newest_speech is None:
        return 0
    history = download.state.search_months.setdefault(terms, {})
    today = date.today()
    months = [
        month
        for year in range(FIRST_DAY.year, today.year + 1)
        for number in range(1, 13)
        if (month := date(year, number, 1)) <= today
    ]
    due = {month for month in months if refresh or month in reread or month not in history}

    def build_query(group: list[date]) -> dict[str, object]:
        return {"any": terms, "from": group[0], "until": get_month_end(group[-1])}

    def count_hits(group: list[date]) -> int:
        return download.client.count_records("speech", build_query(group))

    def sync_months(group: list[date], total: int) -> int:
        is_due = group[0] in due
        if not is_due and total == sum(history[month].records for month in group):
            return 0
        if len(group) > 1 and (total > WINDOW_HITS or not is_due):
            early, late = group[: len(group) // 2], group[len(group) // 2 :]
            early_count = count_hits(early)
            return sync_months(early, early_count) + sync_months(late, total - early_count)
        window = fetch_search_hits(download.client, build_query(group))
        stored_count = download.stored_minutes.store_hits(window.records)
        # The counts must sum to the service's total, so undated records go to the first month.
        dates = [*(str(hit.date) for hit in window.records), *window.excluded_dates]
        month_by_prefix = {f"{month:%Y-%m}": month for month in group}
        per_month = Counter(month_by_prefix.get(day[:7], group[0]) for day in dates)
        history.update({month: download.create_fetch_record(per_month[month]) for month in group})
        download.save_state()
        if is_due and dates:
            advance(len(dates))
        return stored_count

    groups = [list(group) for _, group in groupby(months, key=due.__contains__)]
    totals = [count_hits(group) for group in groups]
    expected = sum(total for group, total in zip(groups, totals, strict=True) if group[0] in due)
    if expected:
        duration = download.client.format_min_duration(expected / PAGE_SIZES["speech"])
        log.info(f"Search for {terms}: {expected:,} speeches to read, {duration}.")
    with report_progress(f"Search for {terms}", expected, "speech") as advance:
        stored_count = sum(map(sync_months, groups, totals, strict=True))
    # Even if every hit was stored by another search, the next run must detect a change.
    write_fetched_searches(download.home)
    return stored_count
