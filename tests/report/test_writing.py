"""Where and when the report is written."""

import json

import duckdb
import pytest

from python_assets.charts.figure_manifest import register_files
from python_assets.core import hashing
from python_assets.core.errors import UserError
from python_assets.report import contents
from python_assets.report.update import ASSET_DIRECTORY, get_index_path, update_report
from python_assets.warehouse import reader
from tests.cli import run_kokkai
from tests.interfaces.fixture_warehouse import create_warehouse
from tests.report.report_home import copy_published_home


def copy_with_report(source, root, *statements):
    """Copying the existing report avoids bundling the chart library again."""
    home = copy_published_home(source, root, *statements)
    (source.root / "report").copy_into(home.root)
    return home


@pytest.fixture
def published_home(scored_home, tmp_path):
    return copy_with_report(scored_home, tmp_path / "home")


def read_script_data(home, name):
    [script] = home.root.glob(f"report/{ASSET_DIRECTORY}/*/data/{name}.js")
    return json.loads(script.read_text(encoding="utf-8").partition(",")[2].removesuffix(");\n"))


def test_format_1_panel_takes_origin_from_meetings(tmp_path):
    sql = """
        update meetings set origin = 'search' where meeting_id = 'U';
        create table speech_panel as select meeting_id from meetings;
    """
    with reader.connect(create_warehouse(tmp_path, sql=sql)) as warehouse:
        contents.add_missing_panel_columns(warehouse)
        assert warehouse.sql("from speech_panel order by meeting_id").fetchall() == [
            ("L", "fetched", True),
            ("U", "search", False),
        ]


def test_run_leaves_report_current(scored_home):
    result = run_kokkai(scored_home.root, "report")
    assert result.stdout == f"{scored_home.root / 'report' / 'index.html'}\n"
    assert result.stderr == "Nothing has changed; the report is up to date.\n"


def test_run_writes_report_missing_after_publish(scored_home, tmp_path):
    index = get_index_path(scored_home)
    index.rename(tmp_path / "index.html")
    run_kokkai(scored_home.root, "run", "--until", "warehouse")
    assert not index.exists()
    assert "Wrote the report" in run_kokkai(scored_home.root, "run").stderr
    assert index.read_bytes() == (tmp_path / "index.html").read_bytes()


def test_update_report_rewrites_only_on_change_and_keeps_user_files(published_home):
    out = get_index_path(published_home).parent
    user_files = [out / "notes.txt", out / ASSET_DIRECTORY / "mine.txt"]
    for file in user_files:
        file.write_text("mine")
    assert update_report(published_home) and not update_report(published_home)
    [library] = out.glob(f"{ASSET_DIRECTORY}/vega-*.js")
    library_hash = hashing.hash_file_metadata(library)

    register_files(published_home.figures, [published_home.figures / "study_new.csv"])
    for name in ("study_new.csv", "my_survey.csv"):
        (published_home.figures / name).write_text("a\n1\n")
    (out / ASSET_DIRECTORY / ".0123456789abcdef.1.unfinished").mkdir()
    assert update_report(published_home)
    [figure] = out.glob(f"{ASSET_DIRECTORY}/*/figures/study_new.csv")
    assert not figure.with_name("my_survey.csv").exists()
    assert [path for path in (out / ASSET_DIRECTORY).iterdir() if path.is_dir()] == [
        figure.parents[1]
    ]

    figure.unlink()
    assert update_report(published_home) and figure.exists()
    assert hashing.hash_file_metadata(library) == library_hash
    assert [file.read_text() for file in user_files] == ["mine", "mine"]


def test_update_report_keeps_old_report_on_failure(published_home):
    out = get_index_path(published_home).parent
    before = hashing.hash_file_metadata(out), sorted(out.rglob("*"))
    with duckdb.connect(published_home.warehouse) as warehouse:
        warehouse.execute(f"drop table {contents.DOWNLOADS[-3]}")
    with pytest.raises(duckdb.CatalogException):
        update_report(published_home)
    assert (hashing.hash_file_metadata(out), sorted(out.rglob("*"))) == before


def test_update_report_rejects_invalid_output_directory(scored_home, tmp_path):
    (tmp_path / "index.html").write_text("<h1>Mine</h1>")
    result = run_kokkai(scored_home.root, "report", "--out", tmp_path, ok=False)
    assert "is not a Kokkai Lens report" in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["<h1>Mine</h1>"]
    with pytest.raises(UserError, match="is a file"):
        update_report(scored_home, tmp_path / "index.html")
    with pytest.raises(UserError, match="data directory of the home"):
        update_report(scored_home, scored_home.figures / "site")


def test_update_report_requires_published_warehouse(home):
    with pytest.raises(UserError, match="kokkai run"):
        update_report(home)
    assert not get_index_path(home).parent.exists()


def test_party_spells_split_on_return_and_read_no_speech_text(scored_home, tmp_path):
    home = copy_with_report(
        scored_home,
        tmp_path / "home",
        "alter table speeches drop column text",
        "insert into legislators (legislator_id, name) values ('a', '森野青葉')",
        """insert into speeches (legislator_id, speech_date, party) values
            ('a', '2001-01-01', '甲党'), ('a', '2002-01-01', '甲党'), ('a', '2002-06-01', null),
            ('a', '2003-01-01', '乙党'), ('a', '2004-01-01', '甲党')""",
    )
    update_report(home)
    assert [
        row[2:] for row in read_script_data(home, "members-0")["spells"]["rows"] if row[0] == "a"
    ] == [
        ["2001-01-01", "2002-01-01", "甲党", 2],
        ["2003-01-01", "2003-01-01", "乙党", 1],
        ["2004-01-01", "2004-01-01", "甲党", 1],
    ]
