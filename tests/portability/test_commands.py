"""The real commands under simulated Windows, in a home whose path is no valid URL or glob."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import httpx
import pytest

from dagster_project.cli.demo import format_set_home
from dagster_project.instance import set_home_variables
from python_assets.core import files
from python_assets.storage.home import Home
from python_assets.storage.publication_state import RECORD_NAME
from tests.cli import COMMAND, build_environment, run_kokkai
from tests.portability.windows import requires_procfs, simulate_windows
from tests.responses import encode_json, make_meeting, make_meeting_response
from tests.serving import serve_ui

pytestmark = requires_procfs

DIRECTORY_NAME = "国会 #1 ?a=b %20 [2024]"
# CP932 has no 𠮷 or —, and would turn − (U+2212) into － (U+FF0D).
TEXT = "𠮷野さんの質問—収支は−三億円です。"


def run_on_windows(home, *arguments, **options):
    before = partial(simulate_windows, home.root.parent, [os.getpid()])
    return run_kokkai(home.root, *arguments, before=before, **options)


@pytest.fixture(scope="module")
def published_home(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("windows") / DIRECTORY_NAME)
    response_file = tmp_path_factory.mktemp("responses") / "会議.json"
    response_file.write_bytes(encode_json(make_meeting_response(make_meeting([TEXT]))))
    run_on_windows(home, "init")
    run_on_windows(home, "import", response_file)
    run_on_windows(home, "run", "--until", "warehouse")
    yield home
    files.remove_path(home.build)  # It is in the user's cache directory.


def test_run_keeps_history_in_home(published_home):
    assert list(published_home.root.parent.iterdir()) == [published_home.root]
    with closing(sqlite3.connect(published_home.root / "dagster/history/runs.db")) as history:
        assert ("SUCCESS",) in history.execute("select status from runs").fetchall()


def test_dagster_reads_config_in_home(published_home, monkeypatch):
    import dagster as dg

    monkeypatch.setattr(os, "environ", dict(os.environ))
    set_home_variables(published_home)
    with dg.DagsterInstance.get() as instance:
        assert not instance.telemetry_enabled
        assert instance.get_runs_count() > 0


def test_run_fails_while_warehouse_is_open_and_publishes_afterwards(published_home):
    home, arguments = published_home, ("run", "--until", "warehouse")
    (home.root / RECORD_NAME).unlink()
    initial_stat = home.warehouse.stat()
    with home.warehouse.open("rb"):
        stderr = run_on_windows(home, *arguments, ok=False).stderr
    assert stderr.count("Error:") == 1 and f"Cannot replace or delete {home.warehouse}" in stderr
    assert home.warehouse.stat()[:2] == initial_stat[:2]  # mode and inode
    assert list(home.root.glob(files.TEMPORARY_NAME_PATTERN)) == []

    assert "Published" in run_on_windows(home, *arguments).stderr
    assert home.warehouse.stat().st_ino != initial_stat.st_ino
    assert home.warehouse.stat().st_mode == initial_stat.st_mode


def test_export_fills_empty_directory_and_rejects_second_export(published_home):
    directory = published_home.root / "複製"
    directory.mkdir()
    arguments = ("export", directory, "--format", "csv", "--table", "speeches", "--with-text")
    run_on_windows(published_home, *arguments)
    assert "empty" in run_on_windows(published_home, *arguments, ok=False).stderr
    assert TEXT in (directory / "data/speeches.csv").read_text(encoding="utf-8")
    assert b"\r" not in (directory / "SHA256SUMS").read_bytes()


def test_report_fails_while_index_is_open_and_is_written_afterwards(published_home):
    index = published_home.root / "report" / "index.html"
    run_on_windows(published_home, "report")
    content = index.read_bytes()
    os.utime(published_home.warehouse)
    with index.open("rb"):
        assert "Close any program" in run_on_windows(published_home, "report", ok=False).stderr
    assert index.read_bytes() == content
    run_on_windows(published_home, "report")
    assert index.read_bytes() != content


def test_cp932_pipe_gets_utf8_data_and_escaped_text(published_home):
    def read_stdout(*arguments):
        # The newline argument is what Python uses for sys.stdout on Windows.
        script = "import sys; sys.stdout.reconfigure(newline='\\r\\n')\n"
        script += "import dagster_project.cli.__main__"
        environment = build_environment(published_home.root, PYTHONIOENCODING="cp932")
        return subprocess.check_output([sys.executable, "-c", script, *arguments], env=environment)

    query = "select text || chr(10) as text from speeches"
    assert read_stdout("sql", query, "--format", "csv") == f'text\n"{TEXT}\n"\n'.encode()
    assert json.loads(read_stdout("sql", query, "--format", "json")) == [{"text": f"{TEXT}\n"}]
    for arguments in (("sql", query), ("search", "質問")):
        assert r"\U00020bb7野さんの" in read_stdout(*arguments).decode("cp932")


def test_format_set_home_uses_powershell_syntax_on_windows(monkeypatch):
    assert format_set_home("/a b") == "export KOKKAI_HOME='/a b'"
    monkeypatch.setattr(sys, "platform", "win32")
    command = format_set_home(PureWindowsPath(r"C:\it's $a"))
    assert command.startswith(r"$env:KOKKAI_HOME = 'C:\it''s $a'")


@pytest.mark.long
@pytest.mark.parametrize("stop_signal", [signal.SIGTERM, signal.SIGINT], ids=["term", "ctrl_c"])
def test_ui_lists_runs_and_stops_with_its_children(published_home, stop_signal):
    """`served` raises unless every descendant closes stdout after `stop_signal`."""
    options = {
        "env": build_environment(published_home.root),
        "stdout": subprocess.PIPE,
        # As in a shell's background job.
        "preexec_fn": partial(signal.signal, signal.SIGINT, signal.SIG_IGN),
    }
    query = "{ runsOrError { ... on Runs { results { status } } } }"
    with serve_ui(COMMAND, stop_signal, **options) as url:
        response = httpx.post(f"{url}/graphql", json={"query": query}, timeout=300, trust_env=False)
        assert {"status": "SUCCESS"} in response.json()["data"]["runsOrError"]["results"]
