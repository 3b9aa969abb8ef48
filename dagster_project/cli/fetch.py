from datetime import datetime
from typing import Annotated, Any

import typer

from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.home import Home

ApiUrl = Annotated[
    str | None, typer.Option(metavar="URL", description="Use another minutes service.")
]


def create_date_option(flag: str, description: str) -> Any:
    return typer.Option(flag, formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", description=description)


def _make_flag(flag: str, description: str) -> Any:
    return typer.Option(flag, description=description)


def fetch_minutes(
    sessions: Annotated[
        str | None, typer.Option(description="Such as 217, 211-213 or 126,217.")
    ] = None,
    first_day: Annotated[
        datetime | None, create_date_option("--from", "Meetings on or after this day.")
    ] = None,
    last_day: Annotated[
        datetime | None, create_date_option("--until", "Meetings on or before this day.")
    ] = None,
    fetch_all: Annotated[bool, _make_flag("--all", "Every meeting since 1947.")] = False,
    debates: Annotated[bool, _make_flag("--debates", "Search all years for debates.")] = False,
    topic: Annotated[
        list[str] | None, typer.Option(metavar="NAME", description="Search all years for a topic.")
    ] = None,
    reference: Annotated[
        bool, _make_flag("--reference", "Elections, rosters, bills, labels.")
    ] = False,
    refresh: Annotated[bool, _make_flag("--refresh", "Fetch completed windows again.")] = False,
    accept_removals: Annotated[
        bool, _make_flag("--accept-removals", "Accept unlisted, blank or truncated meetings.")
    ] = False,
    minutes_only: Annotated[
        bool, _make_flag("--minutes-only", "Do not add missing debates and reference files.")
    ] = False,
    api_url: ApiUrl = None,
) -> None:
    """Download minutes. A stopped download resumes, and updates follow whatever was fetched."""
    from dagster_project.launch_downloads import download_span, run_download
    from python_assets.ingestion.api.download_context import resolve_service_url
    from python_assets.ingestion.api.download_state import read_subscriptions
    from python_assets.ingestion.api.fetch import (
        find_missing_debate_searches,
        get_topic_searches,
        select_debate_searches,
    )
    from python_assets.ingestion.api.reference_files import find_missing_files
    from python_assets.ingestion.api.subscriptions import parse_spans
    from python_assets.ingestion.api.transport import ServiceError

    home = Home.open()
    home.reject_download_if_synthetic()
    api_url = resolve_service_url(home, api_url)
    has_range = sessions is not None or first_day or last_day
    if fetch_all and has_range:
        raise UserError("--all cannot be combined with --sessions, --from or --until.")
    days = [value.date() if value else None for value in (first_day, last_day)]
    spans = parse_spans(sessions, *days) if fetch_all or has_range else []
    searches = get_topic_searches(home, topic or [])
    searches += select_debate_searches(home) if debates else []
    if (refresh or accept_removals) and not (spans or searches or reference):
        subscriptions = read_subscriptions(home)
        spans, searches = subscriptions.spans, subscriptions.searches
    if not (spans or searches or reference):
        raise UserError(
            "Specify what to fetch: --sessions 217, --from and --until, --all, --debates, "
            "--topic NAME or --reference."
        )
    fetches_prerequisites = bool(spans or searches) and not minutes_only
    reference_error = None
    with home.lock():
        # First, so that a run after an interrupted download has the rosters.
        if reference or (fetches_prerequisites and find_missing_files(home)):
            try:
                run_download(home, "reference_files", api_url=api_url)
            except ServiceError as error:
                reference_error = error
        for span in spans:
            download_span(home, span, api_url, refresh, accept_removals)
        if searches:
            run_download(home, "searches", searches=searches, refresh=refresh, api_url=api_url)
        if fetches_prerequisites and (missing_searches := find_missing_debate_searches(home)):
            log.info("Adding the debates that train the scorer; --minutes-only skips them.")
            run_download(home, "searches", searches=missing_searches, api_url=api_url)
    if reference_error:
        if reference:
            raise reference_error
        log.warning(f"The minutes are stored, but reference files are missing. {reference_error}")
    log.info("Next: `kokkai run`.")


def update_minutes(api_url: ApiUrl = None) -> None:
    """Fetch new and corrected minutes for everything fetched before, then run."""
    from dagster_project.launch import build
    from dagster_project.launch_downloads import run_download
    from python_assets.ingestion.api.download_context import resolve_service_url

    home = Home.open()
    with home.lock():
        run_download(home, "updates", api_url=resolve_service_url(home, api_url))
        build(home)
