import shutil
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.storage import publication_state
from python_assets.warehouse.dbt_build import build_models
from python_assets.warehouse.publisher import publish_warehouse
from tests.cli import query_warehouse, run_kokkai

SNAPSHOT_QUERY = "select value from build_info where key = 'snapshot_id'"

# Simulates a notebook: opens a read-write connection, executes stdin's lines and never closes.
WRITER_SCRIPT = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1])
for statement in sys.stdin:
    print(connection.execute(statement).fetchall(), flush=True)
"""


def test_warehouse_is_self_contained_and_documented(scored_home, tmp_path):
    assert stat.S_IMODE(scored_home.warehouse.stat().st_mode) == 0o444
    copy = shutil.copy(scored_home.warehouse, tmp_path / "elsewhere.duckdb")
    with duckdb.connect(
        copy, read_only=True, config={"enable_external_access": False}
    ) as connection:
        assert connection.sql("select count(text) from speeches").fetchall() == [(800,)]
        assert connection.sql("select distinct schema_name from duckdb_tables").fetchall() == [
            ("main",)
        ]
        assert connection.sql("from duckdb_views").fetchall() == []
        uncommented = """
            select table_name from duckdb_tables where coalesce(comment, '') = '' union all
            select table_name || '.' || column_name from duckdb_columns
            where coalesce(comment, '') = ''
        """
        assert connection.sql(uncommented).fetchall() == []


def test_run_without_changes_modifies_no_file(scored_home):
    before = hashing.hash_file_metadata(scored_home.root)
    for options in ([], ["--until", "warehouse"]):
        assert "Nothing has changed" in run_kokkai(scored_home.root, "run", *options).stderr
    assert hashing.hash_file_metadata(scored_home.root) == before


def test_concurrent_runs_queue_and_rebuild_equal_tables_without_models(scored_home, scored_copy):
    home = scored_copy
    files.remove_path(home.build)
    files.remove_path(home.warehouse)
    # With no weights to load, any model run would fail.
    [weights] = home.models.rglob("*.safetensors")
    weights.unlink()
    unchanged_paths = (home.raw, home.models, SPEECH_SENTIMENT.get_directory(home))
    initial_digest = hashing.hash_file_metadata(*unchanged_paths)
    with ThreadPoolExecutor() as pool:
        output = "".join(pool.map(lambda _: run_kokkai(home.root, "run").stderr, range(2)))
    assert [output.count(text) for text in ("waiting", "Published", "Nothing has")] == [1, 1, 1]
    assert query_warehouse(home.root, SNAPSHOT_QUERY) == query_warehouse(
        scored_home.root, SNAPSHOT_QUERY
    )
    assert hashing.hash_file_metadata(*unchanged_paths) == initial_digest


def test_publish_succeeds_while_warehouse_is_open_for_writing(scored_copy):
    home = scored_copy
    build_models(home)
    home.warehouse.chmod(0o644)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([sys.executable, "-c", WRITER_SCRIPT, home.warehouse], **pipes) as writer:

        def execute(statement):
            print(statement, file=writer.stdin)
            return writer.stdout.readline().strip()

        execute("create table mine as select 1")
        assert home.warehouse_wal.exists()
        publish_warehouse(home, None, analysed=True)
        assert execute("select count(*) from speeches") == "[(800,)]"
        writer.kill()
    assert query_warehouse(home.root, "select count(*) as n from speeches") == [{"n": 800}]
    assert query_warehouse(home.root, "from duckdb_tables where table_name = 'mine'") == []
    assert len(list(home.root.glob("stray-*.wal"))) == 1


def test_publish_rejects_failed_data_test(scored_copy):
    home = scored_copy
    before = home.warehouse.read_bytes()
    SPEECH_SENTIMENT.write_part(home, "doubled", SPEECH_SENTIMENT.read(home))
    with pytest.raises(UserError, match="unique_int_text_scores_text_hash"):
        build_models(home, "speech_sentiment")
    with pytest.raises(UserError, match="Not published"):
        publish_warehouse(home, None, analysed=True)
    assert home.warehouse.read_bytes() == before


def test_publication_state_detects_changed_models_and_missing_build(home):
    inputs = publication_state.hash_inputs(home)
    files.write_bytes(home.build_database, b"")
    publication_state.record_publication(home, inputs, analysed=True)
    assert publication_state.is_published(home) and publication_state.has_current_analyses(
        home, inputs
    )
    files.remove_path(home.build)
    assert publication_state.has_current_analyses(
        home, inputs
    ) and not publication_state.is_published(home)
    files.write_json(home.models / "sentiment" / "current.json", {"model_id": "loaded"})
    assert not publication_state.has_current_analyses(home, inputs)
