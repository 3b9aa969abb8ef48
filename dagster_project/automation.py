"""The sensor and the schedule. Both are idle in a home without subscriptions."""

from contextlib import closing

import dagster as dg

from dagster_project import jobs
from dagster_project.assets import downloads
from python_assets.core.errors import UserError
from python_assets.ingestion.api.download_context import (
    create_outage_error,
    fetch_newest_speech,
    open_client,
)
from python_assets.ingestion.api.download_state import (
    DownloadState,
    read_download_state,
    read_subscriptions,
)
from python_assets.ingestion.api.update import fetch_changed_counts
from python_assets.settings.api import ApiSettings
from python_assets.storage import publication_state
from python_assets.storage.home import Home, get_default_root

HOME = Home(get_default_root())
CRON_SCHEDULE = (HOME.settings.api if HOME.format_file.exists() else ApiSettings()).schedule


@dg.sensor(
    job=jobs.update, minimum_interval_seconds=3600, default_status=dg.DefaultSensorStatus.RUNNING
)
def new_minutes(context: dg.SensorEvaluationContext) -> dg.SensorResult | dg.SkipReason:
    """Count the subscribed meetings every hour, and update if the service's count has changed.

    It also repeats a failed update. An outage of the service fails the tick.
    """
    home = Home(HOME.root)
    subscriptions = read_subscriptions(home)
    if not subscriptions.spans:
        return dg.SkipReason("This home follows no session yet. Run `kokkai fetch`.")
    # This prevents duplicate runs. A `run_key` would too, but Dagster never reuses a failed run's.
    if home.is_locked():
        return dg.SkipReason("A run is using this home. The next tick checks again.")
    state = read_download_state(home)
    # A tick times out after a minute, which one retry delay can exceed; the next tick retries.
    with closing(open_client(home, attempts=1, timeout_seconds=20)) as client:
        counts = fetch_changed_counts(client, subscriptions.spans, state)
        newest = fetch_newest_speech(client) if counts else None
        if counts and newest is None:
            raise create_outage_error(client)
    if failed_run := _find_failed_update(context.instance, home, state):
        # The resource's options are left out, so that a retry never trains another model.
        retry_config = {"ops": failed_run.run_config.get("ops", {})}
        return dg.SensorResult(run_requests=[dg.RunRequest(run_config=retry_config)])
    if newest is None:
        return dg.SkipReason("The service has nothing new.")
    last_session = max((p.span.first_session for p in state.periods), default=newest.session)
    new_sessions = [
        downloads.format_partition_key(session)
        for session in range(last_session + 1, newest.session + 1)
        if any(session in span.sessions and not span.last_day for span in subscriptions.spans)
    ]
    config = dg.RunConfig(ops={downloads.updates.op.name: downloads.UpdatesConfig(reread=False)})
    return dg.SensorResult(
        run_requests=[dg.RunRequest(run_config=config)],
        dynamic_partitions_requests=[downloads.SESSION_PARTITIONS.build_add_request(new_sessions)],
    )


def _find_failed_update(
    instance: dg.DagsterInstance, home: Home, state: DownloadState
) -> dg.DagsterRun | None:
    """Return the last `update` run if it failed, unless a command has since done its work."""
    # A run that is STARTED while the home is unlocked was killed.
    failed_statuses = (dg.DagsterRunStatus.FAILURE, dg.DagsterRunStatus.STARTED)
    records = instance.get_run_records(dg.RunsFilter(job_name=jobs.update.name), limit=1)
    if not records or records[0].dagster_run.status not in failed_statuses:
        return None
    is_downloaded = state.last_update and state.last_update >= records[0].create_timestamp
    is_finished = is_downloaded and publication_state.is_published(home)
    return None if is_finished else records[0].dagster_run


def daily_update() -> dg.RunRequest | dg.SkipReason:
    """`kokkai update`: changed counts, recent minutes and some older ones, then a build."""
    subscriptions = read_subscriptions(HOME)
    if subscriptions.spans or subscriptions.searches:
        return dg.RunRequest()
    return dg.SkipReason("This home follows nothing yet. Run `kokkai fetch`.")


try:
    update_schedule = dg.schedule(
        CRON_SCHEDULE,
        job=jobs.update,
        execution_timezone="Asia/Tokyo",
        default_status=dg.DefaultScheduleStatus.RUNNING,
    )(daily_update)
except dg.DagsterInvalidDefinitionError:
    raise UserError(
        f"api.schedule {CRON_SCHEDULE!r} is not a cron expression such as '30 4 * * *'."
    ) from None
