"""The home: the directory that contains all of a user's data."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from python_assets.core import files, hashing
from python_assets.core.environment import CACHE_DIRECTORY
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.repair import remove_truncated_parts

if TYPE_CHECKING:
    from python_assets.settings import Settings

FORMAT_VERSION = 2
# The time of arrival, in the names of raw files.
TIME_FORMAT = "%Y%m%dT%H%M%S%f"
# Identifies generated minutes. The domain is reserved, so they never link to real ones.
SYNTHETIC_URL = "https://synthetic.invalid/txt"


def get_default_root() -> Path:
    return Path(os.environ.get("KOKKAI_HOME") or "kokkai-data").expanduser().resolve()


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def open(cls, root: Path | None = None) -> Home:
        home = cls((root or get_default_root()).resolve())
        version = files.read_json(home.format_file).get("format_version")
        if version is None:
            raise UserError(
                f"There is no home at {home.root}. Run `kokkai init`, or set KOKKAI_HOME."
            )
        if version > FORMAT_VERSION:
            raise UserError(
                f"The home at {home.root} has format {version}, and this Kokkai Lens reads up to "
                f"{FORMAT_VERSION}. Upgrade kokkai-lens."
            )
        return home

    @cached_property
    def settings(self) -> Settings:
        from python_assets.settings import read_settings

        return read_settings(self.settings_file)

    def reject_download_if_synthetic(self) -> None:
        if self.settings.synthetic:
            raise UserError(
                f"{self.root} is the demo's home, and a download would mix real data into it. Set "
                "KOKKAI_HOME to another directory, and run `kokkai init`."
            )

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Block until this process is the home's only writer. The lock is reentrant."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.root / ".lock", is_singleton=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.warning("Another run is using this home; waiting for it to end.")
            lock.acquire()
        try:
            if lock.lock_counter == 1:
                self._remove_temporary_files()
                remove_truncated_parts(self.parquet)
            yield
        finally:
            lock.release()

    def is_locked(self) -> bool:
        """Whether a run holds the lock now. Unlike a run's status, this is false after a kill."""
        from filelock import FileLock, Timeout

        try:
            with FileLock(self.root / ".lock", blocking=False):
                return False
        except Timeout:
            return True

    def lock_if_writable(self) -> AbstractContextManager[None]:
        """For a command that only reads the home, which may be read-only."""
        return self.lock() if os.access(self.root, os.W_OK) else nullcontext()

    def _remove_temporary_files(self) -> None:
        """Delete the partial writes of a killed run."""
        paths = [self.scratch, *self.root.glob(f"{files.TEMPORARY_NAME_PATTERN}*")]
        paths += self.build.glob(files.TEMPORARY_NAME_PATTERN)
        for directory in (self.raw, self.parquet, self.models, self.figures):
            paths += directory.rglob(files.TEMPORARY_NAME_PATTERN)
        for path in paths:
            files.remove_path(path)

    @property
    def format_file(self) -> Path:
        return self.root / "store.json"

    @property
    def settings_file(self) -> Path:
        return self.root / "kokkai.toml"

    @property
    def raw(self) -> Path:
        return self.root / "raw"

    @property
    def overrides(self) -> Path:
        return self.root / "overrides"

    @property
    def parquet(self) -> Path:
        return self.root / "parquet"

    @property
    def models(self) -> Path:
        return self.root / "models"

    @property
    def figures(self) -> Path:
        return self.root / "figures"

    @property
    def build(self) -> Path:
        """Derived and private: deleting it costs one dbt build."""
        # DuckDB cannot write a database whose resolved path has "?": it misplaces the WAL file.
        if "?" in str(self.root):
            return CACHE_DIRECTORY / "builds" / hashing.compute_digest(self.root)
        return self.root / "build"

    @property
    def scratch(self) -> Path:
        """Deleted whenever the lock is taken, so its name must not be one that a user chose."""
        return self.build / ".kokkai-scratch"

    @property
    def build_database(self) -> Path:
        return self.build / "build.duckdb"

    @property
    def warehouse(self) -> Path:
        return self.root / "warehouse.duckdb"

    @property
    def warehouse_wal(self) -> Path:
        """DuckDB's write-ahead log. Exists only if a client opened the warehouse for writing."""
        return self.root / "warehouse.duckdb.wal"
