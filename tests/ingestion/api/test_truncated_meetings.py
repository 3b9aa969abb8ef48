"""A blank or truncated meeting is rejected and requested again; a correction is stored."""

from copy import deepcopy
from datetime import date

import pytest

from python_assets.ingestion.api.download_state import read_download_state
from python_assets.ingestion.api.transport import ServiceError
from python_assets.ingestion.status_report import describe_gaps
from tests.ingestion.api.fake_minutes import REMARKS, create_meeting_record
from tests.ingestion.api.helpers import (
    fetch_searches,
    fetch_sessions,
    get_served_speeches,
    read_stored_speeches,
    run_update,
)


def set_fields(speeches, **fields):
    return [speech | fields for speech in speeches]


def mark_revised(speeches):
    return set_fields(speeches, updateTime="2026-01-01 00:00:00")


def delete_and_renumber(speeches):
    return [
        speech | {key: original[key] for key in ("speechID", "speechOrder")}
        for speech, original in zip(speeches[:2] + speeches[3:], speeches, strict=False)
    ]


TRUNCATIONS = {
    "no speeches": lambda speeches: [],
    "header only": lambda speeches: speeches[:1],
    "empty texts": lambda speeches: set_fields(speeches, speech=""),
    "null texts": lambda speeches: set_fields(speeches, speech=None),
    "one label only": lambda speeches: speeches[:-1] + set_fields(speeches[-1:], speech="○某君　"),
    "last speech missing": lambda speeches: speeches[:-1],
    "revised, tail missing": lambda speeches: mark_revised(speeches[:-3]),
    "head missing": lambda speeches: speeches[-2:],
    "short texts": lambda speeches: [s | {"speech": s["speech"][:12]} for s in speeches],
}
CORRECTIONS = {
    "two speeches deleted": lambda speeches: speeches[:2] + speeches[4:],
    "renumbered": delete_and_renumber,
    "revised, last speech deleted": lambda speeches: mark_revised(speeches[:-1]),
    "one text redacted": lambda speeches: (
        speeches[:-1] + set_fields(speeches[-1:], speech="○某君　――")
    ),
}


@pytest.fixture
def meeting(service):
    """The first of two meetings on one day."""
    service.meetings = [
        create_meeting_record(211, date(2023, 2, 1), number, REMARKS * 2) for number in (1, 2)
    ]
    return service.meetings[0]


@pytest.mark.parametrize("kind", TRUNCATIONS)
def test_update_keeps_stored_version_and_retries(home, service, meeting, kind, caplog):
    fetch_sessions(home, "211")
    speeches = meeting["speechRecord"]
    service.meetings[1]["speechRecord"][1]["speech"] += "訂正。"
    expected = get_served_speeches(service.meetings)
    meeting["speechRecord"] = TRUNCATIONS[kind](speeches)
    assert run_update(home).sessions[211].rejected == 1
    assert read_stored_speeches(home) == expected and meeting["issueID"] in caplog.text
    assert "blank or truncated" in " ".join(describe_gaps(home, read_download_state(home), set()))
    speeches[1]["speech"] += "訂正。"
    meeting["speechRecord"] = speeches
    run_update(home, reread=False)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    assert not read_download_state(home).rejected_meetings


@pytest.mark.parametrize("kind", CORRECTIONS)
def test_update_stores_correction(home, service, meeting, kind):
    fetch_sessions(home, "211")
    meeting["speechRecord"] = CORRECTIONS[kind](meeting["speechRecord"])
    assert run_update(home).sessions[211].stored == 1
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)


@pytest.mark.parametrize("kind", ["no speeches", "header only"])
def test_accept_removals_stores_truncated_meeting(home, service, meeting, kind):
    fetch_sessions(home, "211")
    before = read_stored_speeches(home)
    meeting["speechRecord"] = TRUNCATIONS[kind](meeting["speechRecord"])
    fetch_sessions(home, "211", refresh=True)
    assert read_stored_speeches(home) == before
    fetch_sessions(home, "211", accept_removals=True)
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    assert run_update(home).sessions[211].rejected == 0 and read_download_state(home).periods


@pytest.mark.parametrize(
    ("kind", "endpoints"),
    [
        ("no speeches", ("meeting", "meeting_list")),
        ("empty texts", ("meeting",)),
        ("last speech missing", ("meeting",)),
    ],
)
def test_truncated_new_meeting_leaves_session_incomplete(home, service, meeting, kind, endpoints):
    intact, truncated = service.meetings, deepcopy(service.meetings)
    truncated[0]["speechRecord"] = TRUNCATIONS[kind](meeting["speechRecord"])

    def select_meetings(request):
        service.meetings = truncated if request.endpoint in endpoints else intact

    service.inject_fault = select_meetings
    fetch_sessions(home, "211")
    assert read_stored_speeches(home) == get_served_speeches(intact[1:])
    assert not read_download_state(home).periods
    truncated = intact
    run_update(home, reread=False)
    assert read_stored_speeches(home) == get_served_speeches(intact)
    assert read_download_state(home).periods


def test_update_keeps_search_hit_that_is_received_blank(home, service, meeting):
    fetch_searches(home, "防衛")
    service.transform_record = lambda record: record | {"speech": ""}
    with pytest.raises(ServiceError, match="was not stored"):
        run_update(home)
    assert read_stored_speeches(home, "search") == get_served_speeches(service.meetings, "防衛")
