"""The Dagster instance in <home>/dagster, which the CLI and the UI share."""

import os
import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from dagster_project.history import cache_history_connections
from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.path_alias import ensure_plain_path
from python_assets.storage.home import Home

if TYPE_CHECKING:
    import dagster as dg


def set_home_variables(home: Home) -> Path:
    """Point DAGSTER_HOME and KOKKAI_HOME at `home`, and return the instance's directory."""
    directory = home.root / "dagster"
    if not (directory / "dagster.yaml").exists():
        template = Path(__file__).with_name("dagster.yaml")
        files.write_bytes(directory / "dagster.yaml", template.read_bytes())
    # Dagster globs for dagster.yaml, and puts the path unescaped in SQLite URLs.
    os.environ.update(DAGSTER_HOME=str(ensure_plain_path(directory)), KOKKAI_HOME=str(home.root))
    return directory


@contextmanager
def open_instance(home: Home) -> Iterator[dg.DagsterInstance]:
    """Import the definitions inside this block, since they read KOKKAI_HOME on import."""
    directory = set_home_variables(home)
    import dagster as dg
    from sqlalchemy.exc import DatabaseError

    try:
        with (
            warnings.catch_warnings(action="ignore", category=dg.BetaWarning),
            dg.DagsterInstance.get() as instance,
            cache_history_connections(),
        ):
            yield instance
    except (DatabaseError, sqlite3.DatabaseError) as error:
        raise UserError(
            f"Cannot write the run history: {getattr(error, 'orig', error)}. If the disk is "
            f"full, free some space and repeat the command. If not, delete {directory}."
        ) from None
