"""The migration from format 1 to format 2, without dbt."""

import shutil
from contextlib import suppress

import duckdb
import pyarrow.parquet as pq
import pytest

from dagster_project.cli.main import app
from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.inference.encoder import compute_embedder_id
from python_assets.migrations import migrate_home
from python_assets.pipeline import STEPS
from python_assets.positions.datasets import SENTENCE_EMBEDDINGS
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.steps.context import StepContext
from python_assets.storage.dataset import EMPTY_PART, RowCache
from python_assets.storage.dataset_registry import list_datasets
from python_assets.storage.home import FORMAT_VERSION, Home
from python_assets.warehouse import build_database, dbt_build

STEP_NAMES = ("fast_speech_sentiment", "sentence_types", "sentence_embeddings")
ROW_CACHES = [dataset for dataset in list_datasets() if isinstance(dataset, RowCache)]


class InterruptError(Exception):
    pass


def read_parts(home):
    return {p.relative_to(home.root): p.read_bytes() for p in files.list_files(home.parquet)}


def read_format_version(home):
    return files.read_json(home.format_file)["format_version"]


def list_reusing_steps(home):
    """Return those of STEP_NAMES that have stored rows under the cache key that they would use."""
    names = []
    for step in map(STEPS.get, STEP_NAMES):
        context = StepContext(step, home)
        # The embedding step's `get_model_id` needs the build database.
        is_embedder = step.cache is SENTENCE_EMBEDDINGS
        model_id = (
            compute_embedder_id(home.settings.encoder)
            if is_embedder
            else step.get_model_id(context)
        )
        key = step.compute_cache_key(context, model_id)
        if step.cache.read(home, filters=[("cache_key", "=", key)])["text_hash"].drop_null():
            names.append(step.name)
    return tuple(names)


def test_migration_interrupted_at_each_write_completes_when_repeated(
    format_1_home, tmp_path, monkeypatch
):
    uninterrupted_home = Home.open(shutil.copytree(format_1_home.root, tmp_path / "uninterrupted"))
    assert migrate_home(uninterrupted_home)
    move_path, interrupted_paths = files.move_path, set()

    def interrupt_first_move(source, target):
        if target not in interrupted_paths:
            interrupted_paths.add(target)
            raise InterruptError
        move_path(source, target)

    monkeypatch.setattr(files, "move_path", interrupt_first_move)
    while read_format_version(format_1_home) == 1:
        with suppress(InterruptError):
            migrate_home(format_1_home)
    assert len(interrupted_paths) > 10
    assert read_parts(format_1_home) == read_parts(uninterrupted_home)
    assert not migrate_home(format_1_home)


@pytest.mark.parametrize(
    ("precision", "expected_names"),
    [("auto", STEP_NAMES), ("fp32", ("fast_speech_sentiment",))],
)
def test_encoder_outputs_are_reused_only_under_auto_precision(
    format_1_home, monkeypatch, precision, expected_names
):
    monkeypatch.setenv("KOKKAI_ENCODER__PRECISION", precision)
    migrate_home(format_1_home)
    assert list_reusing_steps(format_1_home) == expected_names


def test_embeddings_are_reused_if_the_encoder_is_absent(format_1_home, tmp_path, monkeypatch):
    # ./encoder is not a valid hub name, so no request is sent.
    monkeypatch.chdir(tmp_path)
    migrate_home(format_1_home)
    assert list_reusing_steps(format_1_home) == STEP_NAMES


def test_embeddings_of_another_encoder_setting_are_not_reused(format_1_home, monkeypatch):
    monkeypatch.setenv("KOKKAI_ENCODER__WINDOW_TOKENS", "64")
    migrate_home(format_1_home)
    assert "sentence_embeddings" not in list_reusing_steps(format_1_home)


def test_stray_files_and_zero_row_parts_do_not_stop_the_migration(format_1_home):
    directory = SPEECH_SENTIMENT.get_directory(format_1_home)
    row_count = len(pq.read_table(directory))
    (directory / "desktop.ini").write_bytes(b"[.ShellClassInfo]")
    shutil.copy(directory / f"{EMPTY_PART}.parquet", directory / "zero-rows.parquet")
    migrate_home(format_1_home)
    query = (
        f"select count(*) from '{directory}/*.parquet' where text_hash notnull and cache_key > ''"
    )
    assert duckdb.connect().sql(query).fetchall() == [(row_count,)]
    assert (directory / "desktop.ini").exists()


def test_home_without_datasets_gets_empty_row_caches(format_1_home):
    shutil.rmtree(format_1_home.parquet)
    migrate_home(format_1_home)
    for cache in ROW_CACHES:
        table = pq.read_table(cache.get_directory(format_1_home))
        assert (table.column_names, len(table)) == (cache.schema.names, 0)


def test_outdated_build_database_is_removed(format_1_home):
    files.write_bytes(format_1_home.build_database, b"format 1")
    migrate_home(format_1_home)
    with pytest.raises(UserError, match="Run `kokkai run`"):
        build_database.query(format_1_home, "select 1")


@pytest.mark.parametrize("command", ["positions defence", "coding draw --name second"])
def test_reader_of_the_build_database_migrates_then_builds(format_1_home, monkeypatch, command):
    def interrupt_build(home):
        raise InterruptError(f"format {read_format_version(home)}")

    monkeypatch.setattr(dbt_build, "build_models", interrupt_build)
    monkeypatch.setenv("KOKKAI_HOME", str(format_1_home.root))
    with pytest.raises(InterruptError, match=f"format {FORMAT_VERSION}"):
        app(command.split(), standalone_mode=False)


def test_newer_format_is_refused(format_1_home):
    files.write_json(format_1_home.format_file, {"format_version": FORMAT_VERSION + 1})
    with pytest.raises(UserError, match="Upgrade kokkai-lens"):
        Home.open(format_1_home.root)
