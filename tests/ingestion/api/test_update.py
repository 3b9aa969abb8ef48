from datetime import date

import pytest

from python_assets.core import hashing
from python_assets.ingestion.api.download_state import read_download_state
from python_assets.ingestion.api.transport import ServiceError
from python_assets.warehouse import build_database
from python_assets.warehouse.dbt_build import build_models
from tests.ingestion.api.fake_minutes import create_meeting_record, get_minutes_as_of
from tests.ingestion.api.fake_service import StubResponse
from tests.ingestion.api.helpers import (
    fetch_searches,
    fetch_sessions,
    get_served_speeches,
    list_batches,
    read_stored_speeches,
    run_update,
)

DATES = [date(2022, 11, 20), date(2023, 2, 15), date(2023, 5, 1), date(2024, 1, 5), date.max]
WITHDRAWN_ISSUES = ("第5号", "第13号", "第21号")
MODELS = ("meetings", "input_speech_texts", "coverage", "int_appearances", "int_speech_keys")


def filter_session(service, session):
    return [meeting for meeting in service.meetings if meeting["session"] == session]


def read_table(home, name):
    rows = build_database.query(home, f"select columns(lambda c: c != 'batch') from {name}")
    return rows.sort_values(list(rows.columns)).reset_index(drop=True)


def test_update_equals_clean_fetch_despite_faults_and_corrections(make_home, service):
    home, clean = make_home(rotation_requests=0), make_home("clean")
    service.fault_rate = 0.2
    expected_changes, before = set(), {}
    for day in DATES:
        service.meetings = get_minutes_as_of(day)
        run_update(home) if before else fetch_sessions(home, "210")
        now = get_served_speeches(service.meetings)
        assert read_stored_speeches(home) == now
        expected_changes |= {
            (key, "edited" if key in now else "deleted")
            for key in before
            if before[key] != now.get(key)
        }
        before = now
    service.fault_rate = 0
    fetch_sessions(clean)
    for built_home in (home, clean):
        build_models(built_home, *MODELS, "speech_changes")
    for name in MODELS:
        assert len(read_table(home, name)) and read_table(home, name).equals(
            read_table(clean, name)
        ), name
    changes = build_database.query(home, "from speech_changes")
    assert sorted(zip(changes.speech_id, changes.change, strict=True)) == sorted(expected_changes)
    assert set(changes.changed_fields.dropna()) == {"text", "speaker_group"}
    assert set(changes.change) == {"edited", "deleted"}
    assert set(read_table(home, "coverage").status) == {"complete"}
    assert read_table(clean, "speech_changes").empty


def test_update_records_edited_search_hits_and_restored_speeches(home, service):
    first, second = (
        create_meeting_record(211, date(2023, 2, 1), 1),
        create_meeting_record(212, date(2023, 11, 1), 2),
    )
    service.meetings = [first, second]
    restored = second["speechRecord"].pop()
    fetch_sessions(home, "212")
    fetch_searches(home, "防衛")
    second["speechRecord"].append(restored)
    for record in service.meetings:
        record["speechRecord"][1]["speech"] += "訂正。"
    run_update(home)
    build_models(home, "speech_changes")
    changes = build_database.query(home, "select speech_id, change from speech_changes order by 1")
    assert changes.to_numpy().tolist() == [
        [f"{first['issueID']}_001", "edited"],
        [f"{second['issueID']}_001", "edited"],
        [restored["speechID"], "added"],
    ]


def test_update_without_changes_rewrites_no_parquet_file(home, service):
    fetch_sessions(home, "211-212")
    fetch_searches(home, "防衛")
    before = hashing.hash_file_metadata(home.parquet)
    service.meetings[-1]["speechRecord"][1]["updateTime"] = "2026-06-01 00:00:00"
    assert run_update(home).sessions[212].read == 21
    assert hashing.hash_file_metadata(home.parquet) == before


def test_update_does_not_extend_subscription_to_past_session(home, service):
    service.meetings = get_minutes_as_of(date(2023, 3, 1))
    fetch_sessions(home, "210")
    service.meetings = get_minutes_as_of()
    run_update(home)
    assert read_stored_speeches(home) == get_served_speeches(filter_session(service, 210))


def test_update_of_searches_fetches_no_meetings(home, service):
    service.meetings = [
        m for m in get_minutes_as_of(DATES[1]) if m["issue"] not in WITHDRAWN_ISSUES
    ]
    fetch_searches(home, "防衛")
    service.meetings = get_minutes_as_of()
    run_update(home)
    assert read_stored_speeches(home, "search") == get_served_speeches(service.meetings, "防衛")
    assert not service.get_queries("meeting")


def test_update_without_subscriptions_sends_no_request(home, service):
    run_update(home)
    assert service.requests == []


def test_update_rotation_reaches_every_old_correction(make_home, service):
    home = make_home(rotation_requests=1)
    fetch_sessions(home, "210")
    for record in filter_session(service, 210):
        record["speechRecord"][1]["speech"] += "何年も後の訂正。"
    stored = [run_update(home).sessions[210].stored for _ in range(3)]
    assert 0 < stored[0] < 21 == sum(stored)
    assert read_stored_speeches(home) == get_served_speeches(filter_session(service, 210))


def test_update_detects_late_meeting_by_count(home, service):
    fetch_sessions(home, "210-212")
    service.meetings.append(create_meeting_record(210, date(2022, 12, 25), 77))
    service.requests.clear()
    run_update(home, reread=False)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    assert len(service.get_queries("meeting")) == 1


@pytest.mark.parametrize(
    "fault", ["502", "busy", "dropped", StubResponse(b'{"numberOfRecords": 0}')]
)
def test_update_fails_and_deletes_nothing_during_outage(home, service, fault):
    fetch_sessions(home, "211")
    stored = list_batches(home)
    service.inject_fault = lambda _: fault
    with pytest.raises(ServiceError):
        run_update(home)
    assert list_batches(home) == stored


def test_refresh_fails_and_withdraws_nothing_if_service_is_empty(home, service):
    fetch_sessions(home, "211")
    stored, service.meetings = list_batches(home), []
    with pytest.raises(ServiceError, match="probably down"):
        fetch_sessions(home, "211", refresh=True, accept_removals=True)
    assert list_batches(home) == stored


@pytest.mark.parametrize(("session", "remaining_count"), [(211, 0), (211, 10), (212, 0)])
def test_many_unlisted_meetings_are_kept_until_accepted(
    home, service, session, remaining_count, caplog
):
    fetch_sessions(home, str(session))
    before = read_stored_speeches(home)
    remaining = filter_session(service, session)[:remaining_count]
    service.meetings = [m for m in service.meetings if m["session"] != session] + remaining
    for download in (
        lambda: fetch_sessions(home, str(session), refresh=True),
        lambda: run_update(home),
    ):
        caplog.clear()
        download()
        assert read_stored_speeches(home) == before and "--accept-removals" in caplog.text
        assert len(read_download_state(home).kept_meetings[session]) == 21 - remaining_count
    fetch_sessions(home, str(session), accept_removals=True)
    assert read_stored_speeches(home) == get_served_speeches(remaining)
    assert not read_download_state(home).kept_meetings


def test_update_keeps_meeting_that_is_only_unlisted_or_has_no_speeches(home, service):
    fetch_sessions(home, "212")
    before, meetings = read_stored_speeches(home), filter_session(service, 212)
    meetings[1]["speechRecord"] = []

    def hide_first_meeting(request):
        service.meetings = meetings if "issueID" in request.query else meetings[1:]

    service.inject_fault = hide_first_meeting
    run_update(home)
    assert read_stored_speeches(home) == before
