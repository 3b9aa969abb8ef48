import logging
import shutil
from datetime import date
from unittest.mock import Mock

import pytest
from openpyxl import Workbook

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables import archive
from python_assets.ingestion.tables.archive import refresh_tables
from python_assets.ingestion.tables.overrides import refresh_overrides, write_override_headers
from python_assets.storage.initialization import create_home
from python_assets.storage.schemas import reference


def write_results(file, **votes_by_district):
    file.parent.mkdir(exist_ok=True)
    rows = [
        f"lower,2021-10-31,smd,{district},1,山川{district},{votes},1\n"
        for district, votes in votes_by_district.items()
    ]
    header = "house,election_date,tier,district,seats,name,votes,elected\n"
    file.write_text(header + "".join(rows), encoding="cp932")
    return file


def read_votes(home):
    rows = reference.OWN_CANDIDATES.read(home).to_pylist()
    return sorted((row["district"], row["votes"]) for row in rows)


def test_import_paths_is_idempotent_and_archives_original(home, tmp_path):
    file = write_results(tmp_path / "a.csv", 甲=1)
    import_paths(home, [file])
    before = hashing.hash_file_metadata(home.raw, home.parquet)
    assert import_paths(home, [file]).already_stored == [file]
    assert hashing.hash_file_metadata(home.raw, home.parquet) == before
    assert [original.read_bytes() for original in files.list_files(home.raw)] == [file.read_bytes()]


def test_later_table_replaces_only_its_scope(home, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    first = write_results(tmp_path / "z.csv", 甲=1, 乙=2)
    import_paths(home, [first])
    import_paths(home, [write_results(tmp_path / "a.csv", 乙=20, 丙=30)])
    assert read_votes(home) == sorted([("甲", 1), ("乙", 20), ("丙", 30)])
    assert "a.csv replaces 1 rows of z.csv" in caplog.text


def test_repeated_import_takes_precedence_over_later_table(home, tmp_path):
    good, bad = write_results(tmp_path / "a.csv", A=1), write_results(tmp_path / "b.csv", A=2)
    import_paths(home, [good, bad])
    assert import_paths(home, [good, bad]).added == []
    assert import_paths(home, [good]).added == [good]
    assert read_votes(home) == [("A", 1)]
    assert import_paths(home, [good]).added == []
    other = create_home(tmp_path / "other")
    import_paths(other, [home.root])
    assert read_votes(other) == [("A", 1)]
    import_paths(other, [bad])
    import_paths(other, [home.raw])
    assert read_votes(other) == [("A", 2)]


def test_corrected_copy_replaces_all_rows_of_earlier_file(home, tmp_path):
    import_paths(home, [write_results(tmp_path / "a.csv", A=1, B=2, typo=3)])
    import_paths(home, [write_results(tmp_path / "a.csv", A=1, B=2, C=3)])
    assert read_votes(home) == [("A", 1), ("B", 2), ("C", 3)]


def test_different_table_with_same_name_adds_rows(home, tmp_path):
    import_paths(
        home, [write_results(tmp_path / "x/a.csv", A=1), write_results(tmp_path / "y/a.csv", B=2)]
    )
    assert read_votes(home) == [("A", 1), ("B", 2)]


def test_refresh_tables_matches_parquet_to_originals(home, tmp_path):
    import_paths(
        home, [write_results(tmp_path / "a.csv", A=1), write_results(tmp_path / "b.csv", A=2)]
    )
    shutil.rmtree(reference.OWN_CANDIDATES.get_directory(home))
    refresh_tables(home)
    assert read_votes(home) == [("A", 2)]
    untouched = hashing.hash_file_metadata(reference.BILLS.get_directory(home))
    shutil.rmtree(next(home.raw.glob("tables/*/b.csv")).parent)
    refresh_tables(home)
    assert read_votes(home) == [("A", 1)]
    assert hashing.hash_file_metadata(reference.BILLS.get_directory(home)) == untouched


def test_refresh_tables_parses_again_only_for_new_code_version(home, tmp_path, monkeypatch):
    import_paths(home, [write_results(tmp_path / "a.csv", A=1)])
    before = hashing.hash_file_metadata(home.parquet)
    read_file = Mock(wraps=archive.read_file)
    monkeypatch.setattr(archive, "read_file", read_file)
    refresh_tables(home)
    assert read_file.call_count == 0
    monkeypatch.setattr(archive, "CODE_VERSION", "next")
    refresh_tables(home)
    refresh_tables(home)
    assert read_file.call_count == 1
    assert hashing.hash_file_metadata(home.parquet) == before


def test_unknown_table_is_skipped_in_directory_and_rejected_by_name(home, tmp_path):
    directory = write_results(tmp_path / "in/a.csv", A=1).parent
    (directory / "other.csv").write_text("issueID\n1\n")
    assert list(import_paths(home, [directory]).skipped) == [directory / "other.csv"]
    with pytest.raises(UserError, match=r"other\.csv: none of its first 20 rows"):
        import_paths(home, [directory / "other.csv"])


def test_import_paths_changes_nothing_if_one_table_is_invalid(home, tmp_path):
    before = hashing.hash_file_metadata(home.raw, home.parquet)
    write_results(tmp_path / "in/a.csv", A=1)
    write_results(tmp_path / "in/b.csv", A=1, B="many")
    with pytest.raises(UserError, match=r"b\.csv: row 3: votes 'many' is not a number"):
        import_paths(home, [tmp_path / "in"])
    assert hashing.hash_file_metadata(home.raw, home.parquet) == before


def test_refresh_overrides_rewrites_only_changed_rows(home):
    write_override_headers(home)
    file = home.overrides / "sessions.csv"
    header = file.read_text(encoding="utf-8-sig")
    file.write_text(header + "223,ordinary,令和9年1月22日\n", encoding="utf-8")
    refresh_overrides(home)
    (row,) = reference.SESSION_OVERRIDES.read(home).to_pylist()
    assert (row["session"], row["start_date"], row["end_date"]) == (223, date(2027, 1, 22), None)

    before = hashing.hash_file_metadata(home.parquet)
    file.write_text(header + "２２３,ordinary,2027/1/22,,\n", encoding="cp932")
    write_override_headers(home)
    refresh_overrides(home)
    assert hashing.hash_file_metadata(home.parquet) == before

    file.unlink()
    refresh_overrides(home)
    assert reference.SESSION_OVERRIDES.read(home).num_rows == 0


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("223,ordinary,2027-01-22,2026-06-20", "row 2: end_date 2026-06-20 is before start_date"),
        ("223,ordinary,2027-01-22\n223,special,2027-02-01", "row 3: it repeats row 2"),
    ],
)
def test_refresh_overrides_error_names_file_row_and_cause(home, rows, cause):
    write_override_headers(home)
    with (home.overrides / "sessions.csv").open("a") as file:
        file.write(rows)
    with pytest.raises(UserError, match=rf"sessions\.csv: {cause}"):
        refresh_overrides(home)


def test_refresh_overrides_reads_any_format_and_rejects_duplicate(home, caplog):
    write_override_headers(home)
    workbook = Workbook()
    workbook.active.append(["session", "kind", "start_date", "end_date"])
    workbook.active.append([223, "ordinary", date(2027, 1, 22)])
    workbook.create_sheet("blank")
    workbook.save(home.overrides / "Sessions.XLSX")
    for name in ("~$Sessions.XLSX", ".DS_Store", "notes.txt"):
        (home.overrides / name).write_text("text")
    refresh_overrides(home)
    (row,) = reference.SESSION_OVERRIDES.read(home).to_pylist()
    assert (row["session"], row["source_file"]) == (223, "Sessions.XLSX")
    assert [("notes.txt" in message) for message in caplog.messages] == [True]
    with (home.overrides / "sessions.csv").open("a") as file:
        file.write("224,special,2027-08-01")
    with pytest.raises(UserError, match=r"Both Sessions\.XLSX and sessions\.csv"):
        refresh_overrides(home)


@pytest.mark.parametrize("name", ["speaker.csv", "speakers.xls", "speakers.csv.txt", "speakers"])
def test_refresh_overrides_rejects_unknown_table(home, name):
    write_override_headers(home)
    (home.overrides / name).write_text("speaker_name")
    with pytest.raises(UserError, match=f"{name} is not a known override"):
        refresh_overrides(home)


def test_stray_file_beside_a_stored_table_is_ignored(home, tmp_path):
    import_paths(home, [write_results(tmp_path / "a.csv", 甲=1)])
    [original] = files.list_files(home.raw)
    for name in ("Thumbs.db", "desktop.ini", "~$a.xlsx", "._a.csv"):
        original.with_name(name).write_bytes(b"\0")
    import_paths(home, [write_results(tmp_path / "b.csv", 乙=2)])
    assert read_votes(home) == sorted([("甲", 1), ("乙", 2)])
