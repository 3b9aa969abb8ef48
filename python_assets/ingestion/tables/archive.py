"""The archive of imported tables: the original files in import order, and their Parquet."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.ingestion.tables.layout import Table
from python_assets.ingestion.tables.layouts import LAYOUTS
from python_assets.ingestion.tables.overlap_resolution import OverlapResolver, replaces_rows
from python_assets.ingestion.tables.reader import read_file
from python_assets.storage.dataset import WHOLE_PART
from python_assets.storage.home import TIME_FORMAT, Home
from python_assets.storage.schemas import reference

# Increment when the same files would give other rows or schemas: stored tables are parsed again.
CODE_VERSION = "2"
_DIRECTORY_NAME = re.compile(r"\d{6}-(\d{8}T\d{12}-)?[0-9a-f]{16}")


class TableArchive:
    """Stores each file as `raw/tables/<order>-<time>-<digest>/<name>`. Requires the lock."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._directory = home.raw / "tables"
        self._originals = self._list_originals()
        self._last_order = _get_order(self._originals[-1]) if self._originals else 0
        # One time for all tables of an import, earlier than that of its minutes.
        self._timestamp = f"{datetime.now(UTC):{TIME_FORMAT}}"
        self._parsed_tables: dict[Path, list[Table]] = {}
        self._new_directories: dict[Path, Path] = {}  # by the original of each repeated file

    def stage_file(
        self,
        stage: Callable[[Path], Path],
        file: Path,
        is_downloaded: bool = False,
        tables: list[Table] | None = None,
    ) -> bool:
        """Validate `file` and stage it (see `files.stage_writes`); return False if already stored.

        A file with `is_downloaded` is ordered before every file that the user imports. `tables`
        are those of `file`, if the caller has read them.
        """
        tables = tables or read_file(file, LAYOUTS)
        if not any(table.rows for table in tables):
            raise UserError(f"it has the header of {tables[0].layout.title}, and no rows")
        content = file.read_bytes()
        # The digest includes the name, from which the table's date may be inferred.
        digest = hashing.compute_digest(content, file.name)
        # A file of another home's archive keeps its rank as a download, and reapplies nothing.
        is_archived = _DIRECTORY_NAME.fullmatch(file.parent.name)
        self._last_order += 1
        order = 0 if is_downloaded or (is_archived and not _get_order(file)) else self._last_order
        if stored := next((f for f in self._originals if f.parent.name.endswith(digest)), None):
            if order and not is_archived and stored not in self._parsed_tables:
                # The time stays that of the first import, on which legislator IDs depend.
                suffix = stored.parent.name.rpartition("-")[2]
                self._new_directories[stored] = self._directory / f"{order:06}-{suffix}"
                self._parsed_tables[stored] = tables
            return False
        directory = self._directory / f"{order:06}-{self._timestamp}-{digest}"
        staged_directory = stage(directory)
        staged_directory.mkdir()
        original = directory / file.name.lstrip(".")  # the archive ignores hidden files
        (staged_directory / original.name).write_bytes(content)
        self._originals = sorted([*self._originals, original])
        self._parsed_tables[original] = tables
        return True

    def reapply_repeated_files(self) -> bool:
        """If a later import replaced rows of a repeated file, move the repeated files after it.

        The staged files are not compared with each other, so repeating a command changes nothing.
        """
        if not any(
            replaces_rows(later_table, table)
            for later in self._originals
            if later not in self._parsed_tables
            if (repeated := [original for original in self._new_directories if original < later])
            for later_table in self._read_tables(later)
            for original in repeated
            for table in self._parsed_tables[original]
        ):
            return False
        for original, directory in self._new_directories.items():
            files.move_path(original.parent, directory)
            self._parsed_tables[directory / original.name] = self._parsed_tables.pop(original)
        self._originals = self._list_originals()
        return True

    def refresh(self) -> None:
        """Rebuild the Parquet files from the originals. A file with unchanged rows is untouched."""
        stamp_file = self._home.build / "tables.json"
        if files.read_derived_json(stamp_file) == self._compute_stamp():
            return
        resolver = OverlapResolver()
        for original in self._originals:
            replacements = resolver.add_tables(self._read_tables(original), _parse_time(original))
            for replacement in replacements if original in self._parsed_tables else []:
                log.info("%s.", replacement)
        for dataset in reference.IMPORTED:
            dataset.replace(self._home, list(resolver.iter_rows(dataset.name)))
        files.write_json(stamp_file, self._compute_stamp())

    def _list_originals(self) -> list[Path]:
        directories = sorted(self._directory.glob("[0-9]*-*/"))
        # A user may import a file whose own name looks stray, such as votes.bak.
        return [f for d in directories for f in files.list_files(d) or d.glob("[!.]*")]

    def _compute_stamp(self) -> dict[str, str]:
        parts = [dataset.get_part_path(self._home, WHOLE_PART) for dataset in reference.IMPORTED]
        return {
            "code": CODE_VERSION,
            "files": hashing.hash_file_metadata(*self._originals, *parts),
        }

    def _read_tables(self, original: Path) -> list[Table]:
        try:
            if original not in self._parsed_tables:
                _verify_digest(original)
            return self._parsed_tables.get(original) or read_file(original, LAYOUTS)
        except UserError as error:
            raise UserError(
                f"Cannot read {original}: {error}. Delete its directory, and import it again or "
                "run `kokkai fetch --reference`."
            ) from None


def _verify_digest(original: Path) -> None:
    """A truncated CSV file can still be parsed, so only its digest shows the lost rows."""
    content, expected = original.read_bytes(), original.parent.name.rpartition("-")[2]
    names = (original.name, f".{original.name}")  # `stage_file` strips a leading dot
    if all(hashing.compute_digest(content, name) != expected for name in names):
        raise UserError("it was truncated or edited after it was stored")


def _get_order(original: Path) -> int:
    return int(original.parent.name.partition("-")[0])


def _parse_time(original: Path) -> datetime:
    """Return `datetime.min` for a directory of format 1, whose name has no time."""
    match original.parent.name.split("-"):
        case [_, timestamp, _]:
            return datetime.strptime(timestamp, TIME_FORMAT)
        case _:
            return datetime.min


def refresh_tables(home: Home) -> None:
    with home.lock():
        TableArchive(home).refresh()
