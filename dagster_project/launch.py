"""Runs a job in this process, and keeps its history in the home."""

import time
from typing import Any

from dagster_project.instance import open_instance
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.report.update import get_index_path, update_report
from python_assets.sentiment.scorer_selection import SELECTION_FILE, get_selected_scorer
from python_assets.storage import publication_state
from python_assets.storage.home import Home


def run_job(home: Home, name: str, config: dict[str, Any] | None = None, **options: Any) -> Any:
    """Return Dagster's result, or raise the failing asset's exception."""
    with home.lock(), open_instance(home) as instance:
        from dagster import DagsterExecutionInterruptedError

        quiet_logging = {"loggers": {"console": {"config": {"log_level": "CRITICAL"}}}}
        try:
            from dagster_project.definitions import defs

            job = defs.resolve_job_def(name)
            return job.execute_in_process(quiet_logging | (config or {}), instance, **options)
        except DagsterExecutionInterruptedError, KeyboardInterrupt:
            raise UserError(
                "Interrupted. The same command resumes; once a new model is saved, "
                "leave out --retrain, which would train another."
            ) from None


def build(
    home: Home, until_warehouse: bool = False, retrain: bool = False, scorer: str | None = None
) -> None:
    """Run the `build` job, unless the published file is current."""
    with home.lock():
        is_same_scorer = scorer in (None, get_selected_scorer(home.root / SELECTION_FILE))
        is_analysed = until_warehouse or publication_state.has_current_analyses(
            home, publication_state.hash_inputs(home)
        )
        if publication_state.is_published(home) and is_analysed and is_same_scorer and not retrain:
            log.info("Nothing has changed; %s is up to date.", home.warehouse)
            # The run that published may have been killed, or stopped at the warehouse.
            if not until_warehouse and update_report(home):
                log.info("Wrote the report, %s.", get_index_path(home))
            return
        started = time.monotonic()
        options = {"retrain": retrain, "scorer": scorer or "remembered"}
        config = {"resources": {"home": {"config": options}}}
        result = run_job(home, "build_warehouse" if until_warehouse else "build", config)
    for step in result.get_step_success_events():
        if (seconds := step.step_success_data.duration_ms / 1000) >= 1:
            log.info("%8.1f s  %s", seconds, step.step_key.replace("__", "/"))
    log.info("Published %s in %.0f s.", home.warehouse, time.monotonic() - started)
    if not until_warehouse:
        log.info("The report is %s.", get_index_path(home))


def upgrade_build_database(home: Home) -> None:
    """For a command that reads the build database, which an older release may have written."""
    from python_assets.migrations import migrate_home

    if migrate_home(home) or (home.warehouse.exists() and not home.build_database.exists()):
        from python_assets.ingestion.api.lost_batches import verify_archive
        from python_assets.ingestion.tables.archive import refresh_tables
        from python_assets.ingestion.tables.overrides import refresh_overrides
        from python_assets.pipeline import STEPS
        from python_assets.warehouse.dbt_build import build_models

        for refresh in (verify_archive, refresh_tables, refresh_overrides):
            refresh(home)
        for name in ("validation_sample", "included_speech_types"):
            STEPS[name].run(home)
        build_models(home)
