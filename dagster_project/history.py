"""Faster writes to Dagster's SQLite run history. A run logs about a thousand events."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def cache_history_connections() -> Iterator[None]:
    """Keep one idle connection to each SQLite file open for the duration of the block.

    Dagster reconnects for each event, and closing a file's last connection causes an fsync.
    """
    from sqlalchemy import Engine, event

    idle_connections: dict[str, sqlite3.Connection] = {}

    def configure_connection(connection: Any, _: Any) -> None:
        if not isinstance(connection, sqlite3.Connection):
            return
        if connection.execute("pragma journal_mode").fetchone() == ("wal",):
            # With a write-ahead log, a power cut can then lose the last events but not the file.
            connection.execute("pragma synchronous = normal")
            _, _, path = connection.execute("pragma database_list").fetchone()
            if path not in idle_connections:
                idle_connections[path] = sqlite3.connect(path, check_same_thread=False)
                idle_connections[path].execute("pragma schema_version").fetchall()

    event.listen(Engine, "connect", configure_connection)
    try:
        yield
    finally:
        event.remove(Engine, "connect", configure_connection)
        for connection in idle_connections.values():
            connection.close()
