"""Injects a failure into a running `kokkai` at a reproducible point.

The point is the `occurrence`-th audit event in EVENTS that matches `pattern`.
Unlike a timer, this is independent of machine load. `delay` (seconds) then moves the failure into
the native code that follows.
"""

import os
import re
import resource
import signal
import sys
import threading

import duckdb

EVENTS = ("open", "os.rename", "os.chmod", "socket.connect", "duckdb.connect")


def kill_process():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_disk():
    """Limit every file to 512 bytes. Unlike filling a real disk, this needs no privileges."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))
    os.write(2, b"[disk full]\n")


def install_failure(failure, pattern, occurrence, delay):
    inject, match_count = {"kill": kill_process, "disk": fill_disk}[failure], 0

    def handle_event(event, arguments):
        nonlocal match_count
        if event in EVENTS and re.search(pattern, f"{event} {arguments[:2]}"):
            match_count += 1
            if match_count == occurrence:
                threading.Timer(delay, inject).start() if delay else inject()

    def connect(*arguments, connect=duckdb.connect, **options):
        sys.audit("duckdb.connect", *arguments)
        return connect(*arguments, **options)

    duckdb.connect = connect
    sys.addaudithook(handle_event)
