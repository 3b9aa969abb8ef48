import codecs
import csv
import hashlib
import tomllib
from datetime import date

import pandas as pd
import pyarrow.parquet as pq
import pytest

import kokkai_lens
from python_assets.core.errors import UserError
from python_assets.export import batches, bundle
from python_assets.export.bundle import write_bundle
from python_assets.export.formats import csv as csv_format
from python_assets.settings import read_settings
from tests.cli import run_kokkai
from tests.interfaces.fixture_warehouse import AOYAGI, create_warehouse

# pandas only warns when it renames a variable or rounds a number for Stata.
pytestmark = pytest.mark.filterwarnings(
    "error::pandas.errors.InvalidColumnName", "error::pandas.errors.PossiblePrecisionLoss"
)

LONG_TEXT = "あ" * 32_000 + "=い"
EDGE_CASES_SQL = """
    create table edge_cases as from (values
        ('=1+1', -2, -0.5::double, true, date '1947-05-20', ['甲', '"乙"'], -9007199254740993),
        ('007', null, '-inf'::double, null, null, null, null),
        (e'a,"b"\\nc', 3, null, false, date '2025-01-02', [], 9007199254740993)
    ) t(label, n, x, flag, on_day, names, text_hash);
    comment on column edge_cases.n is 'A count | whose description is so long that it cannot all fit
        in the eighty characters of a label.';
    create table numbers as select range as n from range(25);
"""


@pytest.fixture(scope="module")
def export_home(tmp_path_factory):
    settings = {
        "encoder": {"model": "/home/someone/models/my-bert"},
        "positions": {"llm": {"model": "org/writer", "base_url": "http://host/?key=SECRET"}},
    }
    speeches = [("L", 2010, AOYAGI, LONG_TEXT), ("L", 2010, AOYAGI, None)]
    return create_warehouse(tmp_path_factory.mktemp("export"), speeches, EDGE_CASES_SQL, settings)


def read_csv(path):
    assert path.read_bytes().startswith(codecs.BOM_UTF8)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_csv_export_escapes_formulas_and_splits_long_text(export_home, tmp_path):
    write_bundle(export_home, tmp_path, "csv", with_text=True)
    assert read_csv(tmp_path / "data/edge_cases.csv")[1:] == [
        ["'=1+1", "-2", "-0.5", "true", "1947-05-20", '["甲","\\"乙\\""]', "'-9007199254740993"],
        ["'007", "", "", "", "", "", ""],
        ['a,"b"\nc', "3", "", "false", "2025-01-02", "[]", "'9007199254740993"],
    ]
    assert ["snapshot_id", "'1234e56789012345"] in read_csv(tmp_path / "data/build_info.csv")
    header, speech, _ = read_csv(tmp_path / "data/speeches.csv")
    cells = dict(zip(header, speech, strict=True))
    assert (cells["text"], cells["text_2"]) == (LONG_TEXT[:-2], "'=い")


def test_stata_export_preserves_types_nulls_and_labels(export_home, tmp_path):
    write_bundle(export_home, tmp_path, "stata", with_text=True)
    with pd.read_stata(tmp_path / "data/edge_cases.dta", iterator=True) as file:
        label, rows = file.variable_labels()["n"], file.read()
    assert label.startswith("A count") and label.endswith("...")
    first = ["=1+1", -2, -0.5, 1, pd.Timestamp(date(1947, 5, 20)), '["甲","\\"乙\\""]']
    assert rows.iloc[0].tolist() == [*first, "-9007199254740993"]
    assert rows.iloc[1][["n", "x", "flag", "on_day"]].isna().all()
    assert pd.read_stata(tmp_path / "data/speeches.dta").text.tolist() == [LONG_TEXT, ""]


@pytest.mark.parametrize(
    ("file_format", "read", "n_files"),
    [("parquet", pd.read_parquet, 1), ("csv", pd.read_csv, 3), ("stata", pd.read_stata, 3)],
)
def test_export_preserves_rows_across_batches_and_parts(
    export_home, tmp_path, monkeypatch, file_format, read, n_files
):
    monkeypatch.setattr(batches, "BATCH_ROWS", 2)
    monkeypatch.setattr(csv_format, "FILE_ROWS", 10)
    write_bundle(export_home, tmp_path, file_format, table_names=["numbers"])
    parts = sorted(tmp_path.glob("data/numbers*"))
    assert len(parts) == n_files
    assert pd.concat(map(read, parts)).n.tolist() == list(range(25))
    assert parts[-1].name in (tmp_path / "codebook.md").read_text()


def test_export_omits_secrets_paths_and_speech_text(export_home, tmp_path):
    write_bundle(export_home, tmp_path, "csv")
    contents = "".join(file.read_text() for file in tmp_path.rglob("*") if file.is_file())
    assert [word for word in ("SECRET", "someone", "あああ") if word in contents] == []
    assert tomllib.loads((tmp_path / "kokkai.toml").read_text()) == {
        "encoder": {"model": "my-bert"},
        "positions": {"llm": {}},
    }
    assert "SYNTHETIC" in (tmp_path / "README.md").read_text()


def test_write_bundle_never_modifies_existing_files(export_home, tmp_path, monkeypatch):
    (tmp_path / "notes").write_text("mine")
    for directory in (tmp_path, tmp_path / "notes"):
        with pytest.raises(UserError, match="not an empty directory"):
            write_bundle(export_home, directory)
    with pytest.raises(UserError, match="Did you mean speeches"):
        write_bundle(export_home, tmp_path / "new" / "bundle", table_names=["speches"])

    def raise_disk_full(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(bundle, "_format_checksums", raise_disk_full)
    with pytest.raises(OSError, match="No space"):
        write_bundle(export_home, tmp_path / "new" / "bundle")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes", "mine")]


def test_export_command_writes_every_table_without_speech_text(scored_home, tmp_path):
    lens, directory = kokkai_lens.open(scored_home.root), tmp_path / "複製 [1]"
    run_kokkai(scored_home.root, "export", directory)
    codebook, omitted = (directory / "codebook.md").read_text(), set()
    for table, columns in lens.codebook().groupby("table_name"):
        exported = pq.read_table(directory / "data" / f"{table}.parquet")
        assert len(exported) == len(lens.table(table))
        omitted |= {f"{table}.{name}" for name in {*columns.column_name} - {*exported.column_names}}
    assert omitted == {
        "speeches.text",
        "opinion_sentences.text",
        "position_sentences.text",
        "position_themes.example",
    }
    assert "| `sentiment_score` | double | From 0" in codebook
    assert pd.read_parquet(directory / "data/speech_sentiment.parquet").equals(
        lens.table("speech_sentiment")
    )

    checksums = dict(
        line.split("  ")[::-1] for line in (directory / "SHA256SUMS").read_text().splitlines()
    )
    assert checksums == {
        str(file.relative_to(directory)): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in directory.rglob("*")
        if file.is_file() and file.name != "SHA256SUMS"
    }
    build_info, readme = lens.build_info(), (directory / "README.md").read_text()
    for expected in (
        build_info["snapshot_id"],
        build_info["model.sentiment"],
        "psrm.2025.10048",
        "2405.07320",
    ):
        assert expected in readme
    assert read_settings(directory / "kokkai.toml").topics == scored_home.settings.topics


def test_stata_export_supports_every_table_and_contains_no_path(scored_home, tmp_path):
    write_bundle(scored_home, tmp_path, "stata", with_text=True)
    for table, columns in kokkai_lens.open(scored_home.root).codebook().groupby("table_name"):
        path = tmp_path / "data" / f"{table}.dta"
        with pd.read_stata(path, iterator=True) as file:
            labels = file.variable_labels()
        assert list(labels) == columns.column_name.tolist()
        assert all(labels.values())
        assert str(scored_home.root.parents[1]).encode() not in path.read_bytes()
