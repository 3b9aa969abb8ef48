import gzip
import json
import time
from email.utils import formatdate
from itertools import pairwise
from unittest.mock import Mock

import httpx
import pytest

from python_assets.core.errors import UserError
from python_assets.ingestion.api import transport
from python_assets.ingestion.api.download_context import open_client, resolve_service_url
from python_assets.ingestion.api.pagination import fetch_meetings
from python_assets.ingestion.api.transport import ServiceError
from python_assets.storage.home import Home
from tests.ingestion.api.fake_service import StubResponse
from tests.ingestion.api.helpers import fetch_sessions

SESSION = {"sessionFrom": 211, "sessionTo": 211}
FIRST_RECORD = {"startRecord": 1, "maximumRecords": 1}


def test_client_sends_user_agent_and_percent_encodes_spaces(make_home, service):
    open_client(make_home(contact="me@example.org")).count_records(
        "speech", {"any": "代表 賛成&x=1"}
    )
    (request,) = service.requests
    assert request.user_agent.startswith("kokkai-lens/") and "me@example.org" in request.user_agent
    assert request.query["any"] == "代表 賛成&x=1" and "+" not in request.target


def test_client_shares_pause_between_instances_of_one_home(make_home, service):
    home = make_home(pause_seconds=0.1)
    for _ in range(3):
        open_client(home).count_records("meeting_list", SESSION)
    assert all(b.started_at - a.started_at >= 0.1 for a, b in pairwise(service.requests))


@pytest.mark.parametrize(
    ("url", "pause"),
    [
        ("http://127.0.0.1:1/api", 0),
        ("http://[::1]:1/api", 0),
        ("http://localhost:1/api", 0),
        ("https://minutes.invalid/api", 3),
        ("https://127.0.0.1.invalid/api", 3),
    ],
)
def test_client_allows_short_pause_only_for_loopback(home, url, pause):
    assert open_client(home, url).pause_seconds == pause  # no request is made


@pytest.mark.parametrize("url", ["ftp://127.0.0.1/", "127.0.0.1", "http://me:secret@127.0.0.1/api"])
def test_open_client_rejects_invalid_url_without_echoing_it(home, url):
    with pytest.raises(UserError, match="must look like") as raised:
        open_client(home, url)
    assert "secret" not in str(raised.value)


def test_service_url_defaults_to_last_used_url(home, service):
    fetch_sessions(home, "210")
    home.settings_file.write_text("")
    assert resolve_service_url(Home(home.root)) == service.url


def test_client_backs_off_and_obeys_retry_after_and_congestion(make_home, service, sleeps):
    retry_at = formatdate(time.time() + 1000, usegmt=True)
    service.queue_faults(
        "502",
        "dropped",
        StubResponse(status=429, headers=(("Retry-After", "500"),)),
        "busy",
        StubResponse(status=503, headers=(("Retry-After", retry_at),)),
    )
    assert open_client(make_home(pause_seconds=3)).count_records("meeting_list", SESSION) == 21
    *backoffs, date_delay = [delay for delay in sleeps if delay > 3]
    assert backoffs == [6, 12, 500, 60] and 120 < date_delay <= 1000


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{}",
        b"[]",
        b"<html></html>",
        b'{"numberOfRecords": 0, "message": "down"}',
        b'{"message": "(19001)busy"}',
        b'{"numberOfRecords": -1}',
        b'{"numberOfRecords": 5}',
        b'{"x": ' + b"[" * 100_000,
        b'<!DOCTYPE d [<!ENTITY n "0">]><data><numberOfRecords>&n;</numberOfRecords></data>',
    ],
    ids=range(10),
)
def test_client_never_reads_malformed_body_as_zero_meetings(home, service, body):
    service.inject_fault = lambda _: StubResponse(body)
    with pytest.raises(ServiceError, match="keeps failing"):
        fetch_meetings(open_client(home), SESSION)
    assert len(service.requests) == home.settings.api.attempts


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (StubResponse(b'{"message": "(19011)bad", "details": ["(0) (19014)dates"]}', 400), "19014"),
        (StubResponse(b'{"numberOfRecords": 0}', 403), "HTTP 403"),
        (
            StubResponse(status=302, headers=(("Location", "/elsewhere"),)),
            "302 redirect to .*/elsewhere",
        ),
        (
            StubResponse(status=429, headers=(("Retry-After", "86400"),)),
            "HTTP 429 with a Retry-After of 86,400 s",
        ),
        (StubResponse(b" " * (2**20 + 1)), "max_response_mb"),
        (StubResponse(headers=(("Content-Length", str(2**40)),)), "max_response_mb"),
        (
            StubResponse(gzip.compress(b" " * 2**22), headers=(("Content-Encoding", "gzip"),)),
            "max_decompressed_mb",
        ),
    ],
)
def test_client_does_not_retry_permanent_errors_or_oversized_responses(
    make_home, service, response, message
):
    service.inject_fault = lambda _: response
    with pytest.raises(ServiceError, match=message):
        open_client(make_home(max_response_mb=1, max_decompressed_mb=2)).count_records(
            "meeting", SESSION
        )
    assert len(service.requests) == 1


def test_client_decompresses_gzip_and_retries_truncated_stream(home, service):
    compressed = gzip.compress(
        json.dumps(service.get_page("meeting", SESSION | FIRST_RECORD, False)[1]).encode()
    )
    encoding = (("Content-Encoding", "gzip"),)
    service.queue_faults(
        StubResponse(compressed[:-4], headers=encoding), StubResponse(compressed, headers=encoding)
    )
    assert open_client(home).count_records("meeting", SESSION) == 21
    assert len(service.requests) == 2


@pytest.mark.parametrize("change", ["grows", "shrinks"])
def test_fetch_meetings_restarts_window_whose_count_changes(home, service, change):
    meetings = [meeting for meeting in service.meetings if meeting["session"] == 211]
    states = (meetings[3:], meetings) if change == "grows" else (meetings, meetings[12:])

    def publish(_):
        service.meetings = states[len(service.requests) > 1]

    service.inject_fault = publish
    actual = fetch_meetings(open_client(home), SESSION)
    assert {meeting.issueID for meeting in actual} == {meeting["issueID"] for meeting in states[1]}


def test_fetch_meetings_rejects_pages_that_never_match_the_count(home, service):
    service.inject_fault = lambda request: (
        "reordered" if request.query["startRecord"] == "1" else None
    )
    with pytest.raises(ServiceError, match="never matched"):
        fetch_meetings(open_client(home), SESSION)


def test_fetch_meetings_follows_next_record_position_of_short_pages(home, service):
    get_page = service.get_page
    service.get_page = lambda endpoint, query, _: get_page(
        endpoint, query | {"maximumRecords": 4}, False
    )
    assert len(fetch_meetings(open_client(home), SESSION)) == 21
    assert len(service.requests) == 6


@pytest.mark.parametrize(
    ("error_type", "attempt_count"),
    [(httpx.ConnectError, 3), (httpx.ConnectTimeout, 3), (httpx.ReadTimeout, 10)],
)
def test_client_stops_early_if_it_never_connected(home, monkeypatch, error_type, attempt_count):
    send = Mock(side_effect=error_type("simulated"))
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", send)
    with pytest.raises(ServiceError, match=error_type.__name__):
        open_client(home).count_records("meeting", SESSION)
    assert send.call_count == attempt_count


def test_client_reports_unusable_proxy_variable(home, service, monkeypatch):
    monkeypatch.setattr(transport, "is_loopback", lambda _: False)
    monkeypatch.setenv("all_proxy", service.root.replace("http", "socks4"))
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(ServiceError, match=r"ALL_PROXY.*socks4"):
        open_client(home)
