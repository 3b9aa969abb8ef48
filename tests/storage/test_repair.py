"""Damaged derived files are rebuilt from the raw files, and stray files are left alone."""

import os
import signal
from functools import partial

import pytest

from python_assets.core.errors import UserError
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from tests.cli import query_warehouse, run_kokkai

SUMMARY = """
    select count(*) as speech_count, round(sum(sentiment_score), 3) as total, count(tier) as tiers
    from speech_panel
"""


def truncate(path):
    os.truncate(path, path.stat().st_size // 2)


def interrupt_first_dbt_model():
    from dbt.task.run import ModelRunner

    def execute(runner, *arguments, original=ModelRunner.execute):
        ModelRunner.execute = original
        os.kill(os.getpid(), signal.SIGINT)
        return original(runner, *arguments)

    ModelRunner.execute = execute


def test_run_rebuilds_truncated_files_after_an_interrupt(scored_copy):
    home, expected = scored_copy, query_warehouse(scored_copy.root, SUMMARY)
    derived = [*home.parquet.rglob("*.*"), *home.build.glob("*.*"), home.root / "published.json"]
    for path in filter(os.path.isfile, derived):
        truncate(path)
    stray_files = [
        directory / name
        for directory in (home.parquet, *home.parquet.iterdir(), *home.raw.iterdir())
        for name in ("._all.parquet", ".DS_Store", "Thumbs.db")
    ]
    for path in stray_files:
        path.write_bytes(b"\0\5\26\7")

    interrupted = run_kokkai(home.root, "run", ok=False, before=interrupt_first_dbt_model)
    *_, building, error = interrupted.stderr.splitlines()
    assert building.startswith("Building") and error.startswith("Error: Interrupted.")

    run_kokkai(home.root, "run")
    assert query_warehouse(home.root, SUMMARY) == expected
    assert all(path.exists() for path in stray_files)

    truncate(home.build_database)
    assert "Building" in run_kokkai(home.root, "run", "--until", "warehouse").stderr
    assert query_warehouse(home.root, SUMMARY) == expected


def test_copy_of_a_part_is_named_and_kept(home):
    part = home.parquet / "minutes" / "empty.parquet"
    copy = part.copy(part.with_stem("empty 2"))
    with pytest.raises(UserError, match=r"empty 2\.parquet was not written"), home.lock():
        pass
    assert copy.exists()


def test_damaged_record_file_is_named(home):
    truncate(home.format_file)
    with pytest.raises(UserError, match=r"store\.json is damaged"):
        Home.open(home.root)


def test_init_and_lock_keep_an_existing_scratch_directory(tmp_path):
    (notes := tmp_path / "build" / "scratch" / "notes.txt").parent.mkdir(parents=True)
    notes.write_text("kept", encoding="utf-8")
    with create_home(tmp_path).lock():
        assert notes.read_text(encoding="utf-8") == "kept"


def deny_writes(root):
    """Root ignores permission bits, so a read-only file system is simulated."""
    import sys

    def check(event, arguments):
        is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (is_write or event == "os.remove") and str(arguments[0]).startswith(str(root)):
            raise OSError(f"Read-only file system: {arguments[0]}")

    sys.addaudithook(check)
    os.access = lambda path, mode, **_: not (mode & os.W_OK and str(path).startswith(str(root)))


def test_report_out_writes_nothing_to_a_read_only_home(scored_home, tmp_path):
    before = partial(deny_writes, scored_home.root)
    run_kokkai(scored_home.root, "report", "--out", tmp_path, before=before)
    assert (tmp_path / "index.html").exists()
