"""Runs the real `kokkai` command in a child process.

Children are forked from a server that has imported the heavy libraries, which halves their time.
"""

import json
import multiprocessing
import os
import sys
from multiprocessing.connection import wait
from pathlib import Path
from subprocess import CompletedProcess

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "dagster_project.cli"]

_FORK_SERVER = multiprocessing.get_context("forkserver")
_FORK_SERVER.set_forkserver_preload(["tests.preloaded"])


def build_environment(root, **variables):
    return os.environ | {"KOKKAI_HOME": str(root), "PYTHONPATH": str(ROOT)} | variables


def run_kokkai(root, *arguments, ok=True, **variables):
    """Run a command on the home at `root`, and assert that it succeeds if and only if `ok`."""
    result = run_process(root, arguments, **variables)
    assert (result.returncode == 0) == ok, result.stderr
    assert "Traceback" not in result.stderr, result.stderr
    return result


def query_warehouse(root, query):
    return json.loads(run_kokkai(root, "sql", query, "--format", "json").stdout)


def run_process(root, arguments, before=None, **variables):
    """`before` is called in the child process, before the command."""
    arguments, environment = list(map(str, arguments)), build_environment(root, **variables)
    readers, writers = zip(*(_FORK_SERVER.Pipe(False) for _ in range(2)), strict=True)
    process = _FORK_SERVER.Process(
        target=_run_main, args=(arguments, environment, Path.cwd(), *writers, before)
    )
    process.start()
    for writer in writers:
        writer.close()
    outputs, open_readers = {reader: bytearray() for reader in readers}, list(readers)
    while open_readers and (ready_readers := wait(open_readers, timeout=1200)):
        for reader in ready_readers:
            if chunk := os.read(reader.fileno(), 1 << 16):
                outputs[reader] += chunk
            else:
                open_readers.remove(reader)
    process.join(60)
    process.kill()
    texts = (output.decode() for output in outputs.values())
    return CompletedProcess(arguments, process.exitcode, *texts)


def _run_main(arguments, environment, working_directory, stdout, stderr, before):
    from dagster_project.cli.main import main

    os.dup2(stdout.fileno(), 1)
    os.dup2(stderr.fileno(), 2)
    # The inherited sys.stdout may remember that its descriptor was seekable.
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(working_directory)
    sys.argv[1:] = arguments
    if before:
        before()
    main()
