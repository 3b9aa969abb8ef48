"""The download assets, under the key prefix `download`. The `build` job excludes them."""

from dataclasses import asdict
from typing import Any

import dagster as dg
from pydantic import Field

from dagster_project.resources import HomeResource
from python_assets.ingestion.api import fetch, update
from python_assets.ingestion.api import reference_files as reference
from python_assets.ingestion.api.download_context import open_download
from python_assets.ingestion.api.download_state import read_download_state, write_fetched_periods
from python_assets.ingestion.api.search_purposes import write_fetched_searches
from python_assets.ingestion.api.subscriptions import Span, parse_spans

SESSION_PARTITIONS = dg.DynamicPartitionsDefinition(name="diet_sessions")
_OPTIONS: dict[str, Any] = {"key_prefix": "download", "group_name": "downloads", "kinds": {"api"}}


def format_partition_key(session: int) -> str:
    return f"{session:03}"


class ServiceConfig(dg.Config):
    api_url: str | None = Field(default=None, description="Replaces the setting api.url.")


class SessionsConfig(ServiceConfig):
    first_day: str | None = Field(default=None, description="Exclude earlier meetings.")
    last_day: str | None = Field(default=None, description="Exclude later meetings.")
    refresh: bool = Field(default=False, description="Fetch completed windows again.")
    accept_removals: bool = Field(
        default=False, description="Accept unlisted, blank or truncated meetings."
    )


class SearchesConfig(ServiceConfig):
    searches: list[str] = Field(default=[], description="By default, those for training debates.")
    refresh: bool = Field(default=False, description="Fetch completed windows again.")


class UpdatesConfig(ServiceConfig):
    reread: bool = Field(default=True, description="If false, fetch only what changed in count.")


@dg.asset(
    partitions_def=SESSION_PARTITIONS, backfill_policy=dg.BackfillPolicy.single_run(), **_OPTIONS
)
def sessions(
    context: dg.AssetExecutionContext, config: SessionsConfig, home: HomeResource
) -> dg.MaterializeResult:
    """Whole meetings from the Diet minutes API, one partition per Diet session (such as 217)."""
    dates = Span.model_validate(config.model_dump(include={"first_day", "last_day"}))
    numbers = [n for span in parse_spans(",".join(context.partition_keys)) for n in span.sessions]
    with open_download(home.get_home(), config.api_url) as download:
        reports = dict(
            fetch.fetch_sessions(download, numbers, dates, config.refresh, config.accept_removals)
        )
    return dg.MaterializeResult(
        metadata={
            "sessions in this run": len(reports),
            "meetings read": sum(report.read for report in reports.values()),
            "meetings rejected": sum(report.rejected for report in reports.values()),
            "meetings stored": sum(report.stored for report in reports.values()),
        }
    )


@dg.asset(**_OPTIONS)
def searches(config: SearchesConfig, home: HomeResource) -> dg.MaterializeResult:
    """Single speeches of all years, from the speech search: training debates, or a topic."""
    terms = config.searches or fetch.select_debate_searches(home.get_home())
    with open_download(home.get_home(), config.api_url) as download:
        stored_count = fetch.fetch_searches(download, terms, config.refresh)
    return dg.MaterializeResult(metadata={"speeches stored": stored_count})


@dg.asset(**_OPTIONS)
def reference_files(config: ServiceConfig, home: HomeResource) -> dg.MaterializeResult:
    """Election results, rosters, bills and sentence labels, from their publishers."""
    added_count = reference.fetch_reference(home.get_home(), config.api_url)
    return dg.MaterializeResult(metadata={"files added": added_count})


@dg.asset(**_OPTIONS)
def updates(
    context: dg.AssetExecutionContext, config: UpdatesConfig, home: HomeResource
) -> dg.MaterializeResult:
    """What is new, late, corrected or withdrawn in the sessions and searches fetched so far."""
    with open_download(home.get_home(), config.api_url) as download:
        report = update.update_subscriptions(download, config.reread)
    for session, session_report in report.sessions.items():
        key = format_partition_key(session)
        context.instance.add_dynamic_partitions(str(SESSION_PARTITIONS.name), [key])
        context.log_event(
            dg.AssetMaterialization(sessions.key, partition=key, metadata=asdict(session_report))
        )
    return dg.MaterializeResult(metadata={"summary": str(report)})


@dg.asset(key_prefix="raw", deps=[sessions, updates], group_name="downloads", kinds={"parquet"})
def fetched_periods(home: HomeResource) -> dg.MaterializeResult:
    """The sessions and dates of which every meeting was fetched, from the download state."""
    state = read_download_state(home.get_home())
    write_fetched_periods(home.get_home(), state)
    return dg.MaterializeResult(metadata={"dagster/row_count": len(state.periods)})


@dg.asset(key_prefix="raw", deps=[searches, updates], group_name="downloads", kinds={"parquet"})
def fetched_searches(home: HomeResource) -> None:
    """Each search's fetched months and purpose, from the download state and the settings."""
    write_fetched_searches(home.get_home())
