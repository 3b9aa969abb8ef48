import gzip

import pytest

from python_assets.core import files, hashing
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.storage.schemas.minutes import MINUTES
from python_assets.warehouse.build_database import query
from python_assets.warehouse.dbt_build import build_models
from tests.cli import run_kokkai
from tests.responses import (
    encode_json,
    encode_xml,
    make_meeting,
    make_meeting_response,
    make_speech_response,
)

RESPONSE = make_meeting_response(make_meeting(["一つ目です。", "二つ目です。"]))


def save_response(directory, name, body):
    directory.mkdir(exist_ok=True)
    (directory / name).write_bytes(gzip.compress(body) if name.endswith(".gz") else body)
    return directory / name


def test_import_paths_is_idempotent(home, tmp_path):
    assert (
        import_paths(home, [save_response(tmp_path, "a.json", encode_json(RESPONSE))]).speech_count
        == 2
    )
    before = hashing.hash_file_metadata(home.root)
    report = import_paths(
        home, [tmp_path / "a.json", save_response(tmp_path, "b.JSON.gz", encode_json(RESPONSE))]
    )
    assert (report.added, len(report.already_stored)) == ([], 2)
    assert hashing.hash_file_metadata(home.root) == before


@pytest.mark.parametrize("name", ["z.json", "z.xml", "z.json.gz"])
def test_import_names_corrupt_file_and_changes_nothing(home, tmp_path, name):
    save_response(tmp_path / "in", "a.json", encode_json(RESPONSE))
    other = make_meeting_response(make_meeting(["別です。"]))
    corrupt = save_response(
        tmp_path / "in", name, encode_xml(other) if "xml" in name else encode_json(other)
    )
    corrupt.write_bytes(corrupt.read_bytes()[:-20])
    before = sorted(home.root.rglob("*")), hashing.hash_file_metadata(home.root)
    assert str(corrupt) in run_kokkai(home.root, "import", tmp_path / "in", ok=False).stderr
    assert (sorted(home.root.rglob("*")), hashing.hash_file_metadata(home.root)) == before


def test_restore_parts_rebuilds_parquet_from_raw_files(home, tmp_path):
    import_paths(home, [save_response(tmp_path, "a.xml", encode_xml(RESPONSE))])
    before = MINUTES.read(home)
    files.remove_path(home.parquet)
    assert MinutesArchive(home).restore_parts() == 1
    assert MINUTES.read(home) == before
    files.remove_path(home.raw)
    assert (MinutesArchive(home).restore_parts(), len(MINUTES.read(home))) == (0, 0)


def test_import_paths_drops_index_with_null_fields(home, tmp_path):
    index = make_meeting(["一。"], "index", imageKind="索引", nameOfMeeting=None, date=None)
    document = make_meeting_response(index, *RESPONSE["meetingRecord"])
    import_paths(home, [save_response(tmp_path, "a.json", encode_json(document))])
    assert MINUTES.read(home)["text"].to_pylist() == ["一つ目です。", "二つ目です。"]


def test_import_paths_deduplicates_overlapping_speeches(home, tmp_path):
    partial, complete_meeting = (
        make_meeting(["一。", "二。"]),
        make_meeting(["出席", "一。"], "whole", first_order=0),
    )
    bodies = [
        make_meeting_response(partial, partial, complete_meeting),
        make_speech_response(make_meeting(["二の別の版。", "三。"], first_order=2)),
        make_speech_response(make_meeting(["出席"], "header-only", first_order=0)),
    ]
    import_paths(
        home, [save_response(tmp_path, f"{n}.json", encode_json(b)) for n, b in enumerate(bodies)]
    )
    build_models(home, "input_speech_texts", "meetings")
    texts = query(home, "select text from input_speech_texts order by speech_id")
    assert list(texts["text"]) == ["一。", "二の別の版。", "三。", "一。"]
    complete = query(home, "select meeting_id from meetings where is_complete")
    assert list(complete["meeting_id"]) == ["whole"]


def test_import_paths_loads_all_real_speeches(shared_home):
    counts = query(
        shared_home,
        """select count(*), count(distinct speech_id), count(distinct meeting_id),
           count(*) filter (starts_with(text, '○')) from speeches""",
    )
    assert counts.values.tolist() == [[93_757, 93_757, 12_328, 0]]


def test_import_handles_real_responses_of_every_endpoint(home, shared):
    directory = shared / "data" / "responses"
    valid = [
        *directory.glob("meeting-*"),
        directory / "speech-2026.json",
        directory / "zero-hits.json",
    ]
    import_paths(home, valid)
    rows = MINUTES.read(home).to_pandas()
    assert rows.groupby("is_meeting_record")["meeting_id"].nunique().to_dict() == {
        True: 8,
        False: 2,
    }
    assert rows.loc[rows["speech_order"] > 0, "label"].notna().all()
    assert (
        "19005" in run_kokkai(home.root, "import", directory / "error-19011.json", ok=False).stderr
    )
    index = directory / "meeting_list-2026.json"
    assert "no text" in run_kokkai(home.root, "import", index, ok=False).stderr
