"""Run the download jobs in this process."""

from itertools import groupby
from typing import Any

from dagster_project.instance import open_instance
from dagster_project.launch import run_job
from python_assets.ingestion.api import fetch
from python_assets.ingestion.api.download_context import open_download
from python_assets.ingestion.api.subscriptions import Span
from python_assets.storage.home import Home


def run_download(home: Home, asset: str, tags: dict[str, str] | None = None, **config: Any) -> None:
    run_config = {"ops": {f"download__{asset}": {"config": config}}}
    run_job(home, f"download_{asset}", run_config, tags=tags)


def download_span(
    home: Home, span: Span, api_url: str | None, refresh: bool, accept_removals: bool
) -> None:
    """Materialize the missing or outdated session partitions of `span`, and subscribe to it."""
    with open_download(home, api_url) as download:
        sessions = fetch.find_sessions_to_fetch(download, span, refresh)
    days = span.model_dump(mode="json", include={"first_day", "last_day"})
    config = {"api_url": api_url, "refresh": refresh, "accept_removals": accept_removals}
    for first, last in _add_partition_ranges(home, sessions):
        tags = {
            "dagster/asset_partition_range_start": first,
            "dagster/asset_partition_range_end": last,
        }
        run_download(home, "sessions", tags, **config, **days)
    with open_download(home, api_url) as download:
        fetch.add_span_subscription(download, span)
        fetch.log_span_summary(download, span)


def _add_partition_ranges(home: Home, sessions: list[int]) -> list[tuple[str, str]]:
    """Add the partitions of `sessions`, and return their ranges in Dagster's insertion order."""
    if not sessions:
        return []
    with open_instance(home) as instance:
        from dagster_project.assets.downloads import SESSION_PARTITIONS, format_partition_key

        keys = [format_partition_key(session) for session in sessions]
        instance.add_dynamic_partitions(str(SESSION_PARTITIONS.name), keys)
        all_keys = instance.get_dynamic_partitions(str(SESSION_PARTITIONS.name))
    ranges = [list(group) for selected, group in groupby(all_keys, keys.__contains__) if selected]
    return [(group[0], group[-1]) for group in ranges]
