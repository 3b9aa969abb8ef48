from datetime import date

import pytest

from python_assets.core.errors import UserError
from python_assets.ingestion.api import search_sync, session_sync
from python_assets.ingestion.api.download_state import (
    get_subscriptions_path,
    read_download_state,
    read_subscriptions,
)
from python_assets.ingestion.api.subscriptions import Span, Subscriptions, parse_spans
from python_assets.ingestion.api.transport import ServiceError
from tests.ingestion.api.fake_minutes import create_meeting_record
from tests.ingestion.api.fake_service import FAULTS, StubResponse
from tests.ingestion.api.helpers import (
    fetch_searches,
    fetch_sessions,
    get_served_speeches,
    list_batches,
    read_stored_speeches,
    run_update,
)


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    monkeypatch.setattr(session_sync, "WINDOW_MEETINGS", 12)
    monkeypatch.setattr(search_sync, "WINDOW_HITS", 25)


@pytest.mark.parametrize("kinds", [FAULTS, *((kind,) for kind in FAULTS)], ids="+".join)
def test_fetch_stores_all_speeches_despite_faults(home, service, kinds):
    service.fault_rate, service.fault_kinds = 0.2, kinds
    fetch_sessions(home, "210-212")
    fetch_searches(home, "防衛")
    assert any(request.fault for request in service.requests)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    assert read_stored_speeches(home, "search") == get_served_speeches(service.meetings, "防衛")


def test_fetch_selects_meetings_by_date_across_sessions(home, service):
    fetch_sessions(home, None, date(2022, 10, 20), date(2023, 1, 31))
    expected = [m for m in service.meetings if "2022-10-20" <= m["date"] <= "2023-01-31"]
    assert {m["session"] for m in expected} == {210, 211}
    assert read_stored_speeches(home) == get_served_speeches(expected)


def test_fetch_skips_completed_windows_and_refresh_stores_no_duplicates(home, service):
    fetch_sessions(home, "211")
    stored, pages = list_batches(home), service.get_queries("meeting")
    fetch_sessions(home, "211")
    assert service.get_queries("meeting") == pages
    fetch_sessions(home, "211", refresh=True)
    assert service.get_queries("meeting") == pages * 2
    assert list_batches(home) == stored


def test_fetch_resumes_after_last_completed_window(home, service):
    service.inject_fault = lambda _: "502" if len(service.get_queries("meeting")) > 2 else None
    with pytest.raises(ServiceError, match="repeat the command"):
        fetch_sessions(home, "210-212")
    completed = {query["from"] for query in service.get_queries("meeting")[:2]}
    assert read_stored_speeches(home) and not read_download_state(home).periods
    assert [str(span) for span in read_subscriptions(home).spans] == ["session 210"]
    service.inject_fault, service.requests = lambda _: None, []
    fetch_sessions(home, "210-212")
    assert min(completed) not in {query["from"] for query in service.get_queries("meeting")}
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)


def test_search_resumes_after_interruption(home, service):
    service.inject_fault = lambda _: "502" if list_batches(home) else None
    with pytest.raises(ServiceError):
        fetch_searches(home, "防衛")
    before = len(read_stored_speeches(home, "search"))
    service.inject_fault, service.requests = lambda _: None, []
    assert fetch_searches(home, "防衛") == len(service.meetings) - before
    pages = [query for query in service.get_queries("speech") if query["maximumRecords"] == "100"]
    assert before and not any(q["from"] <= "2022-10-03" <= q["until"] for q in pages)


def test_fetch_does_not_complete_window_with_empty_response(home, service):
    empty_response = StubResponse(b'{"numberOfRecords": 0}')
    service.inject_fault = lambda request: empty_response if request.endpoint == "meeting" else None
    with pytest.raises(ServiceError, match="did not send them all"):
        fetch_sessions(home, "211")
    assert not read_download_state(home).periods


@pytest.mark.parametrize("session", ["271", "213-220"])
def test_fetch_rejects_session_after_newest(home, session):
    with pytest.raises(UserError, match=rf"no session {session[:3]}; its newest is 212"):
        fetch_sessions(home, session)
    assert not read_subscriptions(home).spans and not read_download_state(home).days


@pytest.mark.parametrize("has_null_fields", [False, True])
def test_fetch_and_update_count_and_exclude_indexes(home, service, has_null_fields):
    minutes = [m for m in service.meetings if m["session"] == 211]
    # One is dated among the meetings, and the others are the service's newest records.
    days = {"目次": date(2023, 1, 25), "索引": date(2023, 6, 21), "附録": date(2023, 6, 21)}
    service.meetings = minutes + [
        create_meeting_record(211, day, number) | {"imageKind": kind}
        for number, (kind, day) in enumerate(days.items(), start=90)
    ]

    def set_fields_to_null(record):
        if record["imageKind"] == "会議録":
            return record
        return record | dict.fromkeys(record.keys() - {"imageKind", "meetingURL", "speechURL"})

    if has_null_fields:
        service.transform_record = set_fields_to_null
    fetch_sessions(home, "211")
    fetch_searches(home, "防衛")
    service.requests.clear()
    run_update(home, reread=False)
    assert not service.get_queries("meeting")
    assert not [
        q for q in service.get_queries("speech") if "any" in q and q["maximumRecords"] != "1"
    ]
    minutes[-1]["speechRecord"][1]["speech"] += "訂正。"
    run_update(home)
    assert read_stored_speeches(home) == get_served_speeches(minutes)
    assert read_stored_speeches(home, "search") == get_served_speeches(minutes, "防衛")


def test_fetch_reports_invalid_minutes_record_without_retrying(home, service):
    invalid = next(m for m in service.meetings if m["session"] == 211)
    invalid["nameOfHouse"] = None
    with pytest.raises(ServiceError, match=rf"issueID {invalid['issueID']}.*null.*nameOfHouse"):
        fetch_sessions(home, "211")
    targets = [request.target for request in service.requests]
    assert targets.count(targets[-1]) == 1 and not read_download_state(home).periods


@pytest.mark.parametrize("text", ["", "0", "1000", "213-211", "211-", "x", "211,,212"])
def test_parse_spans_rejects_invalid_session_list(text):
    with pytest.raises(UserError, match="such as 211"):
        parse_spans(text, None, None)


def test_subscriptions_merge_adjacent_and_contained_spans():
    subscriptions = Subscriptions()
    subscriptions.add_span(Span(first_session=5, last_session=5, last_day=date(1950, 1, 1)))
    for span in parse_spans("9,２-4,5-6", None, None):
        subscriptions.add_span(span)
    assert [str(span) for span in subscriptions.spans] == ["sessions 2-6", "session 9"]


def test_fetch_names_invalid_subscriptions_file(home):
    get_subscriptions_path(home).write_text('{"spans": [{"first_session": "x"}]}')
    with pytest.raises(UserError, match=r"following\.json: spans 0 first_session"):
        fetch_sessions(home, "211")
