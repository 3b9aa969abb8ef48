"""`kokkai import`: validate and stage every file, then commit all of them or none."""

from collections.abc import Callable, Generator, Iterable
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import UNSET
from tqdm import tqdm

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.core.thread_pool import map_in_threads
from python_assets.ingestion.imported_searches import copy_search_months
from python_assets.ingestion.input_files import InputFile, list_input_files
from python_assets.ingestion.minutes.archive import (
    BATCH_NAME,
    THREAD_COUNT,
    Batch,
    EncodedBatch,
    MinutesArchive,
    encode_batch,
)
from python_assets.ingestion.minutes.flat_tables import MEETING_TABLE, SPEECH_TABLE, encode_response
from python_assets.ingestion.minutes.parser import UnrelatedDocumentError, parse_response, read_body
from python_assets.ingestion.minutes.records import Response
from python_assets.ingestion.minutes.repeated_imports import reapply_batches
from python_assets.ingestion.synthetic_guard import get_synthetic_flags, reject_mixed_minutes
from python_assets.ingestion.tables.archive import TableArchive
from python_assets.ingestion.tables.file_readers import SUFFIXES, is_table_file
from python_assets.ingestion.tables.layout import Layout, Row, Table
from python_assets.ingestion.tables.layouts import LAYOUTS
from python_assets.ingestion.tables.reader import UnsupportedFileError, read_file
from python_assets.storage.home import Home

RESPONSE_SUFFIXES = (".json", ".jsonl", ".ndjson", ".xml")
_ALL_LAYOUTS = (*LAYOUTS, SPEECH_TABLE, MEETING_TABLE)


@dataclass
class ImportReport:
    speech_count: int = 0
    added: list[Path] = field(default_factory=list)
    already_stored: list[Path] = field(default_factory=list)
    skipped: dict[Path, str] = field(default_factory=dict)


class _ParsedResponse(NamedTuple):
    batch: Batch
    encoded: EncodedBatch | None  # None if it was stored before this command
    synthetic_flags: set[bool]


def import_paths(home: Home, paths: Iterable[Path]) -> ImportReport:
    arguments = list(paths)
    for path in arguments:
        if not path.exists():
            raise UserError(f"There is no file or directory {path}.")
    prefix, suffix = files.TEMPORARY_NAME_PATTERN.split("*")
    with (
        home.lock(),
        TemporaryDirectory(suffix, prefix, home.root, ignore_cleanup_errors=True) as directory,
    ):
        with files.stage_writes() as stage:
            importer = _Importer(home, stage)
            importer.stage_files(list_input_files(arguments, Path(directory)))
            report = importer.report
            if not (report.added or report.already_stored):
                reasons = [f" Skipped {file}: {reason}." for file, reason in report.skipped.items()]
                names = ", ".join(map(str, arguments))
                raise UserError(f"Found nothing to import in {names}.{''.join(reasons[:3])}")
        importer.finish_import()
    return report


class _Importer:
    def __init__(self, home: Home, stage: Callable[[Path], Path]) -> None:
        self.report = ImportReport()
        self._home = home
        self._stage = stage
        self._minutes = MinutesArchive(home)
        self._tables = TableArchive(home)
        self._stored_batches = set(self._minutes.raw_files)
        self._imports_by_digest = {
            batch.digest: batch
            for batch in sorted(self._stored_batches)
            if batch.origin == "imported"
        }
        self._added_batches: set[Batch] = set()
        self._added_digests: set[str] = set()
        self._repeated_batches: dict[Batch, tuple[Path, datetime]] = {}
        self._repeated_tables: list[Path] = []
        self._meeting_rows: dict[str, Row] = {}
        self._homes_with_hits: set[Home] = set()
        self._synthetic_flags: set[bool] = set()

    def stage_files(self, input_files: list[InputFile]) -> None:
        arrivals = sorted(input_files, key=_get_source_arrival_time)
        timestamps = {file: self._minutes.generate_timestamp() for file in arrivals}
        responses = map_in_threads(
            lambda file: self._read_response(file, timestamps[file]),
            filter(_is_response, input_files),
            THREAD_COUNT,
        )
        # These wait for every table of meetings. Reading them twice keeps one at a time in memory.
        files_without_sessions, meeting_files, has_speech_table = [], [], False
        for file in tqdm(input_files, desc="Importing", unit="file", disable=None, leave=False):
            with self._handle_errors(file):
                if _is_response(file):
                    self._stage_response(file, next(responses))
                    continue
                tables = _read_tables(file.path)
                speeches, meetings = (
                    _get_rows(tables, SPEECH_TABLE),
                    _get_rows(tables, MEETING_TABLE),
                )
                self._meeting_rows |= {row["issueID"]: row for row in meetings}
                has_speech_table |= bool(speeches)
                if not all(row["session"] for row in speeches):
                    files_without_sessions.append(file)
                elif speeches:
                    self._stage_speech_rows(file, speeches, timestamps[file])
                elif meetings:
                    meeting_files.append(file)
                else:
                    self._stage_table(file, tables)
        for file in files_without_sessions:
            with self._handle_errors(file):
                speeches = _get_rows(_read_tables(file.path), SPEECH_TABLE)
                self._stage_speech_rows(file, speeches, timestamps[file])
        for file in [] if has_speech_table else meeting_files:
            with self._handle_errors(file):
                raise UnsupportedFileError(
                    "it lists meetings and has no speeches; import it together with a table that "
                    "has speechID, speechOrder, speaker and speech"
                )

    def finish_import(self) -> None:
        """After the commit, let repeated files take precedence, and rebuild the tables' Parquet."""
        timestamps = {batch: timestamp for batch, (_, timestamp) in self._repeated_batches.items()}
        speech_counts = reapply_batches(self._home, timestamps, self._added_batches)
        reapplied = [self._repeated_batches[batch][0] for batch in sorted(speech_counts)]
        if self._tables.reapply_repeated_files():
            reapplied += self._repeated_tables
        self._tables.refresh()
        for source in self._homes_with_hits:
            copy_search_months(source, self._home)
        self.report.speech_count += sum(speech_counts.values())
        self.report.added += reapplied
        self.report.already_stored = [f for f in self.report.already_stored if f not in reapplied]

    @contextmanager
    def _handle_errors(self, file: InputFile) -> Generator[None]:
        try:
            yield
        except UserError as error:
            is_unsupported = isinstance(error, UnsupportedFileError | UnrelatedDocumentError)
            if file.is_argument or not is_unsupported:
                message = f"Cannot import {file.display_path}: {error}. Nothing was imported."
                raise UserError(message) from None
            self.report.skipped[file.display_path] = str(error)

    def _stage_table(self, file: InputFile, tables: list[Table]) -> None:
        if self._tables.stage_file(self._stage, file.path, tables=tables):
            self.report.added.append(file.display_path)
        else:
            self.report.already_stored.append(file.display_path)
            self._repeated_tables.append(file.display_path)

    def _stage_speech_rows(self, file: InputFile, rows: list[Row], timestamp: datetime) -> None:
        body = encode_response(rows, self._meeting_rows)
        batch = Batch(timestamp, "imported", hashing.compute_digest(body))
        self._stage_response(file, self._parse_body(batch, body))

    def _stage_response(self, file: InputFile, result: _ParsedResponse | UserError) -> None:
        if isinstance(result, UserError):
            raise result
        batch, encoded, synthetic_flags = result
        if batch.origin == "search":  # the file is <home>/raw/minutes/<batch>
            self._homes_with_hits.add(Home((file.path / "../../..").resolve()))
        # A home's archive may repeat a content, and its later copy then takes precedence.
        is_archived = batch.imported_at is not None
        is_added = (
            batch in self._added_batches if is_archived else batch.digest in self._added_digests
        )
        if encoded is None or is_added:
            self.report.already_stored.append(file.display_path)
            if not is_archived and (stored := self._imports_by_digest.get(batch.digest)):
                self._repeated_batches[stored] = (file.display_path, batch.received_at)
            return
        if not synthetic_flags <= self._synthetic_flags:
            self._synthetic_flags |= synthetic_flags
            reject_mixed_minutes(self._home, self._synthetic_flags)
        self._minutes.stage_batch(self._stage, encoded)
        self._added_batches.add(batch)
        self._added_digests.add(batch.digest)
        self.report.added.append(file.display_path)
        self.report.speech_count += encoded.speech_count

    def _read_response(self, file: InputFile, timestamp: datetime) -> _ParsedResponse | UserError:
        """Errors are returned, so that the caller can skip `file` and continue."""
        path = file.path
        try:
            # A home's raw file keeps its origin and time, which decide the current version.
            if batch := Batch.parse_file_name(path):
                batch = replace(batch, imported_at=timestamp)
                return self._parse_body(batch, read_body(path), path)
            if (
                path.parent.name == "minutes"
                and BATCH_NAME.match(path.name)
                and not file.is_argument
            ):
                raise UnsupportedFileError("it is a renamed copy of a home's raw file")
            body = read_body(path)
            batch = Batch(timestamp, "imported", hashing.compute_digest(body))
            return self._parse_body(batch, body, path)
        except UserError as error:
            return error

    def _parse_body(self, batch: Batch, body: bytes, file: Path | None = None) -> _ParsedResponse:
        is_imported = batch.origin == "imported" and batch.digest in self._imports_by_digest
        if is_imported or batch in self._stored_batches:
            return _ParsedResponse(batch, None, set())
        response = parse_response(body)
        _require_text(response)
        encoded = encode_batch(batch, body, response, file)
        return _ParsedResponse(batch, encoded, get_synthetic_flags(response))


def _get_source_arrival_time(file: InputFile) -> datetime:
    """Another home's batches keep their order of arrival, on which legislator IDs depend."""
    batch = Batch.parse_file_name(file.path)
    return batch.arrived_at if batch else datetime.max


def _is_response(file: InputFile) -> bool:
    return file.path.name.lower().removesuffix(".gz").endswith(RESPONSE_SUFFIXES)


def _read_tables(file: Path) -> list[Table]:
    if file.suffix.lower() == ".zip":
        raise UnsupportedFileError("it is a .zip inside a .zip; extract the outer one")
    if not is_table_file(file):
        raise UnsupportedFileError(
            f"it is not a saved response ({' '.join(RESPONSE_SUFFIXES)}), a table "
            f"({' '.join(SUFFIXES)}) or a .zip"
        )
    tables = read_file(file, _ALL_LAYOUTS)
    if len({table.layout in LAYOUTS for table in tables}) > 1:
        raise UserError("it has sheets of minutes and of other tables; save them as separate files")
    return tables


def _get_rows(tables: list[Table], layout: Layout) -> list[Row]:
    return [row for table in tables if table.layout is layout for row in table.rows]


def _require_text(response: Response) -> None:
    speeches = [s for meeting in response.meetingRecord or [] for s in meeting.speechRecord or []]
    speeches += response.speechRecord or []
    if ids_without_text := [speech.speechID for speech in speeches if speech.speech is UNSET]:
        if len(ids_without_text) < len(speeches):
            raise UserError(f"speech {ids_without_text[0]} has no `speech` field")
        raise UnsupportedFileError("it is from /meeting_list, with no text; save /meeting instead")
