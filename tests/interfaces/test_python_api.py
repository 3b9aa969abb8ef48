import json
import re
import subprocess
import sys

import duckdb
import pandas as pd
import pytest

import kokkai_lens
from tests.cli import ROOT, run_kokkai
from tests.interfaces.fixture_warehouse import AOYAGI, create_warehouse


def test_import_loads_no_heavy_library():
    code = "import sys, kokkai_lens; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"pandas", "duckdb", "torch", "dagster"}.isdisjoint(modules)


def test_lens_reads_new_snapshot_while_old_file_is_open(tmp_path):
    home = create_warehouse(tmp_path, [("L", 2010, AOYAGI, "前")])
    lens = kokkai_lens.open(str(tmp_path))
    with duckdb.connect(home.warehouse, read_only=True):
        assert lens.table("speeches", "text").text.tolist() == ["前"]
        create_warehouse(tmp_path, [("L", 2010, AOYAGI, "後")])
        assert lens.table("speeches").text.tolist() == ["後"]
    # An unclosed read connection would block this writer.
    code = "import sys, duckdb; duckdb.connect(sys.argv[1])"
    subprocess.run([sys.executable, "-c", code, home.warehouse], check=True)


def test_lens_binds_parameters_and_raises_user_errors(tmp_path):
    lens = kokkai_lens.open(create_warehouse(tmp_path / "home").root)
    assert lens.sql("select ? as a", ["'; drop"]).a.tolist() == ["'; drop"]
    assert lens.sql("from parties where party_id = $id", {"id": "dpj"}).party.tolist() == ["民主党"]
    for invalid_call, message in [
        (lambda: kokkai_lens.open(tmp_path), "no home"),
        (lambda: lens.table("speches"), "speeches"),
        (lambda: lens.table("parties", "nom"), "nom"),
        (lambda: lens.sql("select ?"), "parameter"),
        (lambda: lens.sql(f"copy parties to '{tmp_path}/out.csv'"), "read-only"),
        (lambda: lens.score([1]), "must be a string"),
        (lambda: lens.score("賛成", scorer="slow"), "bert or fast"),
    ]:
        with pytest.raises(kokkai_lens.UserError, match=message):
            invalid_call()


def test_lens_score_matches_score_command(scored_home, tmp_path):
    texts = ["○青柳委員　この法案には反対です。", "高く評価します。", None]
    (tmp_path / "texts.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    output = run_kokkai(scored_home.root, "score", tmp_path / "texts.jsonl").stdout
    expected = [json.loads(line)["score"] for line in output.splitlines()]
    scores = kokkai_lens.open(scored_home.root).score(pd.Series(texts), scorer="bert")
    assert scores == pytest.approx(expected)
    assert scores[0] != scores[1] and scores[2] is None
    with pytest.raises(kokkai_lens.UserError, match="no fast scorer yet"):
        kokkai_lens.open(scored_home.root).score(texts, scorer="fast")


def test_documented_python_example_runs(scored_home, monkeypatch):
    monkeypatch.setenv("KOKKAI_HOME", str(scored_home.root))
    [example] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/using/python.md").read_text(), re.S
    )
    exec(example, names := {})
    assert names["rates"].n_hits.sum() > 0
    assert len(names["scores"]) == 2
