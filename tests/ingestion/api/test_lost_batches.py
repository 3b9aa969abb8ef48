"""A lost or damaged raw file makes its window incomplete until it is fetched again."""

import json
from datetime import date

import pytest

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.ingestion.api import session_sync
from python_assets.ingestion.api.download_state import get_state_path, read_download_state
from python_assets.ingestion.api.lost_batches import verify_archive
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.minutes import raw_verification
from python_assets.ingestion.status_report import describe_gaps
from python_assets.storage.schemas.downloads import FETCHED_PERIODS
from python_assets.storage.schemas.minutes import MINUTES
from tests.ingestion.api.fake_minutes import create_meeting_record
from tests.ingestion.api.helpers import (
    fetch_searches,
    fetch_sessions,
    get_served_speeches,
    list_batches,
    read_stored_speeches,
    run_update,
)

DAMAGES = {
    "deleted": lambda file: file.unlink(),
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:-30]),
    "emptied": lambda file: file.write_bytes(b""),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
}


@pytest.fixture(autouse=True)
def small_service(service, monkeypatch):
    """Two sessions of two days. Each day is one window."""
    monkeypatch.setattr(session_sync, "WINDOW_MEETINGS", 1)
    service.meetings = [
        create_meeting_record(session, date(2023, month, day))
        for session, month in ((211, 2), (212, 11))
        for day in (1, 2)
    ]


def convert_to_format_1(home):
    state = files.read_json(get_state_path(home))
    del state["batches"], state["rejected_meetings"]
    files.write_json(get_state_path(home), state)
    files.remove_path(MINUTES.get_directory(home) / ".verified")


def get_gaps(home):
    return " ".join(describe_gaps(home, read_download_state(home), set()))


@pytest.mark.parametrize(
    ("damage", "has_parquet", "is_format_1"),
    [
        ("deleted", True, False),
        ("deleted", False, False),
        ("deleted", True, True),
        ("deleted", False, True),
        ("truncated", True, True),
        ("truncated", False, True),
        ("truncated", False, False),
        ("emptied", True, False),
        ("zeroed", True, False),
    ],
)
def test_lost_windows_are_incomplete_until_fetched_again(
    home, service, damage, has_parquet, is_format_1, caplog
):
    fetch_sessions(home, "211-212")
    fetch_searches(home, "防衛")
    if is_format_1:
        convert_to_format_1(home)
    if not has_parquet:
        files.remove_path(MINUTES.get_directory(home))
    first_day_file, *_, search_file = list_batches(home)
    for file in (first_day_file, search_file):
        DAMAGES[damage](file)
    verify_archive(home)
    assert "`kokkai update` fetches them again" in caplog.text
    assert FETCHED_PERIODS.read(home)["session"].to_pylist() == [212]
    assert "Partly fetched: session 211" in get_gaps(home) and "search for 防衛" in get_gaps(home)
    service.requests.clear()
    run_update(home, reread=False)
    assert [query["until"] for query in service.get_queries("meeting")] == ["2023-02-01"]
    assert read_stored_speeches(home) == get_served_speeches(service.meetings)
    assert read_stored_speeches(home, "search") == get_served_speeches(service.meetings, "防衛")
    assert FETCHED_PERIODS.read(home)["session"].to_pylist() == [211, 212]
    assert "Partly" not in get_gaps(home) and "raw files" not in get_gaps(home)


def test_fetch_restores_lost_correction_and_withdrawal(home, service):
    fetch_sessions(home, "211")
    original_files = list_batches(home)
    service.meetings[0]["speechRecord"][1]["speech"] += "訂正。"
    del service.meetings[1]
    fetch_sessions(home, "211", refresh=True)
    correction_file, withdrawal_file = sorted(set(list_batches(home)) - set(original_files))
    DAMAGES["truncated"](correction_file)
    withdrawal_file.unlink()
    assert "are missing (the first" in get_gaps(home) and "are damaged" in get_gaps(home)
    fetch_sessions(home, "211")
    assert read_stored_speeches(home) == get_served_speeches(service.meetings[:1])


def test_intact_format_1_home_is_verified_once_and_stays_complete(home, monkeypatch, caplog):
    fetch_sessions(home, "211-212")
    fetch_searches(home, "代表 賛成")
    before = read_download_state(home)
    convert_to_format_1(home)
    verify_archive(home)
    assert read_download_state(home) == before and "incomplete" not in caplog.text
    monkeypatch.setattr(raw_verification.igzip, "open", lambda *_: pytest.fail("read a raw file"))
    run_update(home)


def test_damaged_import_is_named_and_its_speeches_are_kept(home, service, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps({"meetingRecord": service.meetings}))
    import_paths(home, [tmp_path / "saved.json"])
    (raw_file,) = list_batches(home)
    DAMAGES["truncated"](raw_file)
    with pytest.raises(UserError, match=f"{raw_file.name}.*repeat `kokkai import`"):
        verify_archive(home)
    assert read_stored_speeches(home, "imported") == get_served_speeches(service.meetings)
    raw_file.unlink()
    import_paths(home, [tmp_path / "saved.json"])
    verify_archive(home)
    assert read_stored_speeches(home, "imported") == get_served_speeches(service.meetings)
