import pytest

from python_assets.ingestion.score_input import read_texts
from python_assets.ingestion.tables.file_readers import open_grids


@pytest.mark.parametrize("cell", ["はい", "髙①", "山", "七", "ソ", "㈱", "～", "ｱｲｳ"])
@pytest.mark.parametrize(
    ("prefix", "encoding"),
    [("", "utf-8"), ("", "cp932"), *(("\ufeff", e) for e in ("utf-8", "utf-16-le", "utf-16-be"))],
)
def test_open_grids_decodes_very_short_file(tmp_path, cell, prefix, encoding):
    (tmp_path / "short.csv").write_text(prefix + cell, encoding=encoding)
    assert list(open_grids(tmp_path / "short.csv")[0][0].rows) == [[cell]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_read_texts_decodes_json_lines(tmp_path, encoding):
    (tmp_path / "a.jsonl").write_text('{"text": "表"}\r\n\r\n{"text": "山"}', encoding=encoding)
    assert read_texts(tmp_path / "a.jsonl")[1] == ["表", "山"]
