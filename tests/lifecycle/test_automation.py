import json
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import dagster as dg
import pytest

from dagster_project import automation
from dagster_project.assets import downloads
from dagster_project.resources import HomeResource
from python_assets.core.errors import UserError
from python_assets.ingestion.api.download_state import read_download_state, read_subscriptions
from python_assets.storage import publication_state
from python_assets.storage.initialization import create_home
from tests.cli import build_environment
from tests.ingestion.api.fake_minutes import create_meeting_record
from tests.ingestion.api.fake_service import FakeService, StubResponse
from tests.ingestion.api.helpers import get_served_speeches, read_stored_speeches
from tests.lifecycle.scenario import list_differing_tables, read_tables

UNFINISHED_STATUSES = [dg.DagsterRunStatus.STARTING, dg.DagsterRunStatus.STARTED]

# The definitions read KOKKAI_HOME on import, so each tick has its own process.
TICK_SCRIPT = """
import json, dagster as dg
from dagster_project.definitions import defs
context = dg.build_sensor_context(dg.DagsterInstance.ephemeral(), definitions=defs)
tick = defs.resolve_sensor_def("new_minutes").evaluate_tick(context)
print(json.dumps({
    "runs": len(tick.run_requests),
    "partitions": [key for add in tick.dynamic_partitions_requests for key in add.partition_keys],
    "skipped": tick.skip_message,
}))
"""


def evaluate_sensor(scenario):
    command = [sys.executable, "-c", TICK_SCRIPT]
    return json.loads(
        subprocess.check_output(command, env=build_environment(scenario.root), timeout=600)
    )


def test_sensor_requests_run_only_when_counts_change(scenario):
    scenario.restore_snapshot("old")
    assert evaluate_sensor(scenario) == {"runs": 1, "partitions": ["212"], "skipped": None}
    scenario.restore_snapshot("new")
    assert evaluate_sensor(scenario) == {
        "runs": 0,
        "partitions": [],
        "skipped": "The service has nothing new.",
    }


@pytest.fixture
def service():
    with FakeService([create_meeting_record(217, date(2025, 2, 3))]) as service:
        yield service


@pytest.fixture
def home(tmp_path, service, monkeypatch):
    """A home that the assets and the sensor use in this process. It is never built."""
    home = create_home(tmp_path / "home", api={"url": service.url, "pause_seconds": 0})
    monkeypatch.setenv("KOKKAI_HOME", str(home.root))
    monkeypatch.setattr(automation, "HOME", home)
    return home


@pytest.fixture
def instance():
    with dg.DagsterInstance.ephemeral() as instance:
        yield instance


def materialize_session(instance, key):
    """Do what the UI does for one new partition."""
    instance.add_dynamic_partitions("diet_sessions", [key])
    resources = {"home": HomeResource()}
    dg.materialize([downloads.sessions], instance=instance, partition_key=key, resources=resources)


def evaluate_tick(instance):
    return automation.new_minutes(dg.build_sensor_context(instance))


def execute_update(instance, tick, has_build_error=False):
    """Execute the run that `tick` requests, with a stub in place of the build."""

    @dg.asset(deps=[downloads.updates])
    def warehouse(home: HomeResource):
        if has_build_error:
            raise UserError("The disk is full.")
        publication_state.record_publication(home.get_home(), home.hash_inputs(), analysed=True)

    (request,) = tick.run_requests
    assert request.run_key is None  # the daemon skips a key that any earlier run had
    definitions = dg.Definitions(
        assets=[downloads.updates, warehouse],
        jobs=[dg.define_asset_job("update")],
        resources={"home": HomeResource()},
    )
    job = definitions.resolve_job_def("update")
    return job.execute_in_process(request.run_config, instance, raise_on_error=False).success


def test_session_downloaded_in_ui_follows_later_sessions(home, service, instance):
    materialize_session(instance, "217")
    assert [str(span) for span in read_subscriptions(home).spans] == ["sessions 217 and later"]
    assert "nothing new" in evaluate_tick(instance).skip_message
    service.meetings.append(create_meeting_record(218, date(2025, 8, 1)))
    tick = evaluate_tick(instance)
    assert tick.dynamic_partitions_requests[0].partition_keys == ["218"]
    assert execute_update(instance, tick)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)


def test_partition_of_nonexistent_session_fails_and_is_not_followed(home, instance):
    with pytest.raises(UserError, match="no session 271; its newest is 217"):
        materialize_session(instance, "271")
    assert not read_subscriptions(home).spans
    assert not instance.get_materialized_partitions(downloads.sessions.key)


def test_sensor_retries_update_that_failed_in_download_or_build(home, service, instance):
    materialize_session(instance, "217")
    service.meetings.append(create_meeting_record(217, date(2025, 2, 4)))
    tick = evaluate_tick(instance)
    service.queue_faults(StubResponse(status=403))
    assert not execute_update(instance, tick)
    assert not execute_update(instance, evaluate_tick(instance), has_build_error=True)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    with home.lock():
        assert "A run is using this home" in evaluate_tick(instance).skip_message
    assert execute_update(instance, evaluate_tick(instance))
    assert "nothing new" in evaluate_tick(instance).skip_message


def test_sensor_leaves_blank_new_meeting_to_schedule(home, service, instance):
    materialize_session(instance, "217")
    blank = create_meeting_record(217, date(2025, 2, 4))
    speeches = blank["speechRecord"]
    blank["speechRecord"] = [speech | {"speech": ""} for speech in speeches]
    for meeting in (blank, create_meeting_record(217, date(2025, 2, 5))):
        service.meetings.append(meeting)
        assert not execute_update(instance, evaluate_tick(instance), has_build_error=True)
        assert execute_update(instance, evaluate_tick(instance))
        assert evaluate_tick(instance).skip_message == "The service has nothing new."
        assert not read_download_state(home).periods
    blank["speechRecord"] = speeches
    assert execute_update(instance, dg.SensorResult(run_requests=[automation.daily_update()]))
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    state = read_download_state(home)
    assert state.periods and not state.partial_periods


@pytest.mark.parametrize("fault", ["502", "busy", StubResponse(b'{"numberOfRecords": 0}')])
def test_sensor_tick_fails_during_outage(home, service, instance, fault):
    materialize_session(instance, "217")
    service.inject_fault = lambda _: fault
    with pytest.raises(UserError, match=service.url):
        evaluate_tick(instance)


def run_daemon(scenario, tags, **variables):
    """Run the real daemon on the home until a run with `tags` has finished."""
    directory = scenario.root / "dagster"
    command = [
        Path(sys.executable).with_name("dagster-daemon"),
        "run",
        "-m",
        "dagster_project.definitions",
    ]
    variables = build_environment(scenario.root, DAGSTER_HOME=str(directory), **variables)
    with (
        dg.DagsterInstance.from_config(str(directory)) as instance,
        subprocess.Popen(command, env=variables) as daemon,
    ):
        try:
            deadline = time.monotonic() + 900
            while time.monotonic() < deadline and daemon.poll() is None:
                runs = instance.get_runs(dg.RunsFilter(tags=tags))
                if runs and runs[-1].is_finished:
                    return runs[-1], instance.get_dynamic_partitions("diet_sessions")
                time.sleep(1)
            pytest.fail(f"no run with tags {tags} finished")
        finally:
            daemon.terminate()
            for run in instance.get_runs(dg.RunsFilter(statuses=UNFINISHED_STATUSES)):
                instance.run_launcher.terminate(run.run_id)


@pytest.mark.long
def test_daemon_fetches_new_session_and_correction(scenario):
    scenario.restore_snapshot("old")
    scenario.run(*scenario.steps["import"])
    sensor = {"dagster/sensor_name": "new_minutes"}
    run, partitions = run_daemon(scenario, sensor, KOKKAI_API__SCHEDULE="0 0 29 2 *")
    assert run.is_success and "212" in partitions
    assert set(read_tables(scenario.root)["meetings"].meeting_id) == set(
        scenario.new_tables["meetings"].meeting_id
    )

    scenario.restore_snapshot("new")
    scenario.service.meetings[-1]["speechRecord"][1]["speech"] += "後日の訂正です。"
    schedule = {"dagster/schedule_name": "daily_update"}
    run, _ = run_daemon(scenario, schedule, KOKKAI_API__SCHEDULE="* * * * *")
    actual = read_tables(scenario.root)
    assert run.is_success and actual["speeches"].text.str.contains("後日の訂正").sum() == 1
    assert {"speech_changes", "speech_sentiment"} <= set(
        list_differing_tables(actual, scenario.new_tables)
    )
