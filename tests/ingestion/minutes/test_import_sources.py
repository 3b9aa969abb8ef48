"""Imports of archives, flat tables and other homes, and repeated imports."""

import csv
import io
import shutil
import socket
import subprocess
import sys
import zipfile
from datetime import UTC, date, datetime

import duckdb
import msgspec
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.core.installation import DBT_PROJECT
from python_assets.ingestion import input_files
from python_assets.ingestion.api import download_state
from python_assets.ingestion.api.download_context import open_download
from python_assets.ingestion.api.reference_files import fetch_reference
from python_assets.ingestion.api.stored_minutes import StoredMinutes
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.ingestion.minutes.records import Meeting, SpeechHit
from python_assets.storage.initialization import create_home
from python_assets.storage.schemas.downloads import FETCHED_SEARCHES
from python_assets.storage.schemas.minutes import MINUTES
from tests.cli import COMMAND, build_environment
from tests.responses import encode_json, make_meeting, make_meeting_response, make_speech_response

MEETING = make_meeting(["出席", "一つ目、\r\n　です。"], first_order=0)


def write_meeting(file, meeting=MEETING):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(encode_json(make_meeting_response(meeting)))
    return file


def write_zip(file, contents):
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file


def read_rows(home, *columns):
    rows = MINUTES.read(home).sort_by("received_at").select(columns).to_pylist()
    return [tuple(row.values()) for row in rows]


def snapshot_home(home):
    return sorted(home.root.rglob("*")), hashing.hash_file_metadata(home.root)


def test_zip_is_imported_like_directory(tmp_path):
    home = create_home(tmp_path / "国会 #1? %20 [2024]")
    contents = {
        "保存 [2024]/a #1.json": encode_json(MEETING).decode().encode("utf-16"),
        "__MACOSX/._a.json": b"\0",
        "keywords.json": '["交通", "港"]',
        "settings.xml": "<settings/>",
        "inner.zip": b"",
    }
    archive = write_zip(tmp_path / "会議録 #1? %20 [2024].ZIP", contents)
    report = import_paths(home, [archive])
    assert report.added == [archive / "保存 [2024]/a #1.json"]
    assert [file.name for file in report.skipped] == ["inner.zip", "keywords.json", "settings.xml"]
    assert read_rows(home, "text") == [(None,), ("一つ目、\n　です。",)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" " * 10_000, "limits for a .zip"), (b"<a>" * 40, "nested"), (b"{", r"in\.zip.b\.json")],
    ids=range(3),
)
def test_invalid_zip_changes_nothing(home, tmp_path, monkeypatch, content, cause):
    monkeypatch.setattr(input_files, "MAX_ZIP_BYTES", 10_000)
    archive = write_zip(tmp_path / "in.zip", {"a.json": encode_json(MEETING), "b.json": content})
    before = snapshot_home(home)
    with pytest.raises(UserError, match=cause):
        import_paths(home, [archive])
    assert snapshot_home(home) == before


def test_kaigiroku_table_gives_rows_of_response(home, tmp_path):
    meeting = make_meeting(["出席", '"一"、\n　二。', "長" * 140_000], first_order=0)
    for speech in meeting["speechRecord"]:
        speech["updateTime"] = "2023-03-10 09:05:00"
    rows = make_speech_response(meeting)["speechRecord"]
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(["", *rows[0]])  # write.csv adds row names
    writer.writerows([1, *("NA" if v is None else v for v in row.values())] for row in rows)
    (tmp_path / "a.csv").write_bytes(output.getvalue().encode("cp932"))
    import_paths(home, [tmp_path / "a.csv", write_meeting(tmp_path / "a.json", meeting)])
    stored = read_rows(home, *MINUTES.schema.names[3:])
    assert len(stored) == 6
    assert stored[:3] == stored[3:]


@pytest.mark.parametrize("has_meeting_table", [False, True])
def test_dataset_kokkai_tables_are_joined(home, tmp_path, has_meeting_table):
    meeting = {
        "meeting_id": "121104006X00120230301",
        "date": date(2023, 3, 1),
        "house": "衆議院",
        "meeting_name": "環境委員会",
    }
    tables = {"speeches": {"speech_id": "a", "speech_order": 1, "speaker": "森", "speech": "一。"}}
    if has_meeting_table:
        tables["meetings"] = {"session": 212, "image_kind": "会議録", "closing": "閉"}
    for name, row in tables.items():
        pq.write_table(pa.Table.from_pylist([meeting | row]), tmp_path / f"{name}.parquet")
    import_paths(home, [tmp_path / f"{name}.parquet" for name in tables])
    expected = (212, True, "一。") if has_meeting_table else (211, False, "一。")
    assert read_rows(home, "session", "is_in_recess", "text") == [expected]


def test_repeated_response_is_stored_again_only_after_differing_one(home, tmp_path):
    good = write_meeting(tmp_path / "good.json", make_meeting(["正。"]))
    bad = write_meeting(tmp_path / "bad.json", make_meeting(["誤。"]))
    import_paths(home, [good, write_meeting(tmp_path / "other.json", make_meeting(["別。"], "b"))])
    assert import_paths(home, [good]).added == []
    import_paths(home, [bad])
    assert import_paths(home, [good, bad]).added == []
    assert [import_paths(home, [good]).added for _ in range(2)] == [[good], []]
    assert read_rows(home, "text") == [("正。",), ("別。",), ("誤。",), ("正。",)]


@pytest.mark.parametrize("directory", [".", "raw"])
def test_other_home_keeps_origin_and_order_of_batches(home, tmp_path, directory):
    source = create_home(tmp_path / "source")
    stored_minutes = StoredMinutes(source, MinutesArchive(source))
    meeting = msgspec.convert(MEETING, Meeting)
    for _ in range(2):
        stored_minutes.store_meetings([meeting])
        stored_minutes.store_meetings([msgspec.structs.replace(meeting, speechRecord=None)])
    hits = make_speech_response(make_meeting(["灯台です。"], "hit"))["speechRecord"]
    stored_minutes.store_hits(msgspec.convert(hits, list[SpeechHit]))
    month = date(2023, 3, 1)
    record = download_state.FetchRecord(records=1, read_at=datetime.now(UTC), newest_day=month)
    state = download_state.DownloadState(search_months={"灯台": {month: record}})
    download_state.write_download_state(source, state)
    write_meeting(source.root / "figures" / "derived.json", make_meeting(["別。"], "derived"))

    # The copy has no downloads.json, so the months come from the second import.
    import_paths(home, [shutil.copytree(source.raw, tmp_path / "copy" / "raw")])
    assert import_paths(home, [source.root / directory]).skipped == {}
    assert MINUTES.read(home).drop_columns("batch") == MINUTES.read(source).drop_columns("batch")
    assert FETCHED_SEARCHES.read(home)["months"].to_pylist() == [[month]]
    assert import_paths(home, [source.root / directory]).added == []


def read_meeting_ids(home, order_column):
    model = (DBT_PROJECT / "models/staging/minutes/stg_minutes__records.sql").read_text()
    records = model.replace("{{ source('raw', 'minutes') }}", MINUTES.get_scan_sql(home))
    query = f"select list(meeting_id order by {order_column}) from ({records})"
    return duckdb.sql(query).fetchall()[0][0]


def test_batches_of_other_home_arrive_at_import_time(home, tmp_path):
    source, third = create_home(tmp_path / "source"), create_home(tmp_path / "third")
    for target, name in [(source, "early"), (home, "late")]:
        import_paths(target, [write_meeting(tmp_path / "a.json", make_meeting(["一。"], name))])
    import_paths(home, [source.root])
    import_paths(third, [home.root])
    assert import_paths(third, [source.root, home.root]).added == []
    shutil.rmtree(MINUTES.get_directory(home))
    MinutesArchive(home).restore_parts()
    for target in (home, third):
        assert read_meeting_ids(target, "received_at") == ["early", "late"]
        assert read_meeting_ids(target, "arrived_at") == ["late", "early"]


def test_stray_files_in_raw_minutes_are_not_batches(home, tmp_path):
    import_paths(home, [write_meeting(tmp_path / "a.json")])
    raw_files = MinutesArchive(home).raw_files
    [(batch, file)] = raw_files.items()
    for name in (
        f"{batch.name} (conflicted copy 2027-01-07).json.gz",
        f"{batch.name}.sync-conflict.json.gz",
        f"20271939{file.name[8:]}",
    ):
        shutil.copy(file, file.with_name(name))
    assert MinutesArchive(home).raw_files == raw_files
    report = import_paths(create_home(tmp_path / "other"), [home.root])
    assert (report.added, len(report.skipped)) == ([file], 3)


def test_real_and_generated_minutes_are_not_mixed(home, tmp_path, parliament):
    demo_home = create_home(tmp_path / "demo", synthetic=True)
    real, generated = write_meeting(tmp_path / "real.json"), min(parliament.minutes.iterdir())
    for target, own, other in [(demo_home, generated, real), (home, real, generated)]:
        import_paths(target, [own])
        before = snapshot_home(target)
        with pytest.raises(UserError, match="KOKKAI_HOME"):
            import_paths(target, [own, other])
        assert snapshot_home(target) == before


def test_demo_home_rejects_downloads(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        home = create_home(tmp_path / "demo", synthetic=True, api={"url": url})
        with open_download(home) as download, pytest.raises(UserError, match="demo's home"):
            download.add_subscription(search="灯台")
        with pytest.raises(UserError, match="demo's home"):
            fetch_reference(home)
    assert not download_state.get_subscriptions_path(home).exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
def test_small_import_runs_under_address_space_limit(home, tmp_path):
    for meeting_id in "abcd":
        write_meeting(tmp_path / "in" / f"{meeting_id}.json", make_meeting(["一。"], meeting_id))
    command = [
        "sh",
        "-c",
        'ulimit -v 3000000; exec "$@"',
        "sh",
        *COMMAND,
        "import",
        tmp_path / "in",
    ]
    subprocess.run(command, env=build_environment(home.root), check=True)
    assert len(MINUTES.read(home)) == 4
