"""The archive of received minutes. Each response is a batch: a raw file and a Parquet part."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from isal import igzip

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.core.installation import PARSER_VERSION
from python_assets.core.thread_pool import map_in_threads
from python_assets.ingestion.minutes.arrow_conversion import convert_to_table
from python_assets.ingestion.minutes.parser import parse_response, read_body
from python_assets.ingestion.minutes.records import Response
from python_assets.storage.home import TIME_FORMAT, Home
from python_assets.storage.schemas.minutes import MINUTES

# A `fetched` meeting replaces its stored version, or withdraws it if it has no speeches.
type Origin = Literal["imported", "fetched", "search"]

BATCH_NAME = re.compile(
    r"(\d{8}T\d{12})-(imported|fetched|search)-([0-9a-f]{16})(?:-(\d{8}T\d{12}))?"
)
_RAW_FILE_NAME = re.compile(rf"{BATCH_NAME.pattern}\.(?:json|xml)\.gz")
# Decompression, hashing and compression release the GIL, so they overlap with parsing.
THREAD_COUNT = 3


@dataclass(frozen=True, order=True)
class Batch:
    received_at: datetime  # UTC
    origin: str
    digest: str
    # Set for a batch from another home, whose `received_at` is that home's time.
    imported_at: datetime | None = field(default=None, compare=False)

    @classmethod
    def parse_file_name(cls, raw_file: Path) -> Batch | None:
        """Return None for any other name, such as that of a sync client's conflicted copy."""
        if not (match := _RAW_FILE_NAME.fullmatch(raw_file.name)):
            return None
        received, origin, digest, imported = match.groups()
        try:
            imported_at = datetime.strptime(imported, TIME_FORMAT) if imported else None
            return cls(datetime.strptime(received, TIME_FORMAT), origin, digest, imported_at)
        except ValueError:
            return None

    @property
    def arrived_at(self) -> datetime:
        """The time of arrival in this home. stg_minutes__records parses it from `name`."""
        return self.imported_at or self.received_at

    @property
    def name(self) -> str:
        suffix = f"-{self.imported_at:{TIME_FORMAT}}" if self.imported_at else ""
        return f"{self.received_at:{TIME_FORMAT}}-{self.origin}-{self.digest}{suffix}"


class EncodedBatch(NamedTuple):
    """A batch's two files, ready to write."""

    batch: Batch
    suffix: str
    raw: bytes
    part: bytes
    speech_count: int


def encode_batch(
    batch: Batch, body: bytes, response: Response, file: Path | None = None
) -> EncodedBatch:
    """`file` is the source of `body`. If it is gzipped, it is stored unchanged."""
    name = file.name.lower() if file else ""
    raw = file.read_bytes() if file and name.endswith(".gz") else igzip.compress(body, 3, mtime=0)
    suffix = "xml" if name.removesuffix(".gz").endswith(".xml") else "json"
    return EncodedBatch(batch, suffix, raw, *_encode_part(batch, response))


def _encode_part(batch: Batch, response: Response) -> tuple[bytes, int]:
    table = convert_to_table(response)
    batch_columns = {"batch": batch.name, "origin": batch.origin, "received_at": batch.received_at}
    for name, value in batch_columns.items():
        table = table.append_column(name, pa.repeat(value, len(table)))
    return MINUTES.encode(table, PARSER_VERSION), pc.count(table["text"]).as_py()


class MinutesArchive:
    """Use while holding the home's lock."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._directory = home.raw / "minutes"
        self.raw_files = {
            batch: file
            for file in sorted(self._directory.glob("*.gz"))
            if (batch := Batch.parse_file_name(file))
        }
        self._latest = max(
            (max(batch.received_at, batch.arrived_at) for batch in self.raw_files),
            default=datetime.min,
        )

    def generate_timestamp(self) -> datetime:
        """Later batches take precedence, so this increases even if the clock is set back."""
        now = datetime.now(UTC).replace(tzinfo=None)
        self._latest = max(now, self._latest + timedelta.resolution)
        return self._latest

    def stage_batch(self, stage: Callable[[Path], Path], encoded: EncodedBatch) -> None:
        """Stage a batch; see `files.stage_writes`."""
        batch = encoded.batch
        self.raw_files[batch] = self._directory / f"{batch.name}.{encoded.suffix}.gz"
        stage(self.raw_files[batch]).write_bytes(encoded.raw)
        stage(MINUTES.get_part_path(self._home, batch.name)).write_bytes(encoded.part)

    def copy_batch(self, batch: Batch, received_at: datetime) -> EncodedBatch:
        """Return a batch with the content and origin of the stored `batch`."""
        body = read_body(file := self.raw_files[batch])
        copy = Batch(received_at, batch.origin, batch.digest)
        return encode_batch(copy, body, parse_response(body), file)

    def restore_parts(self) -> int:
        """Make the Parquet parts match the raw files, and return how many were missing."""
        directory = MINUTES.get_directory(self._home)
        batches = {batch.name: batch for batch in self.raw_files}
        parsed = {part.stem for part in directory.glob("[0-9]*.parquet")}
        for name in parsed - batches.keys():
            files.remove_path(MINUTES.get_part_path(self._home, name))
        # The version file avoids opening every part in every run.
        version_file = directory / ".parser.json"
        if files.read_derived_json(version_file).get("parser") != PARSER_VERSION:
            parsed = {
                name for name in parsed if MINUTES.has_cache_key(self._home, PARSER_VERSION, name)
            }
        missing = [batch for name, batch in batches.items() if name not in parsed]
        parts = map_in_threads(self._parse_raw_file, missing, THREAD_COUNT)
        for batch, part in zip(missing, parts, strict=True):
            files.write_bytes(MINUTES.get_part_path(self._home, batch.name), part)
        files.write_json(version_file, {"parser": PARSER_VERSION})
        return len(missing)

    def _parse_raw_file(self, batch: Batch) -> bytes:
        try:
            return _encode_part(batch, parse_response(read_body(self.raw_files[batch])))[0]
        except UserError as error:
            raise UserError(
                f"Cannot read {self.raw_files[batch]}: {error}. Delete it, then run "
                "`kokkai update` if it was fetched, or import its original again."
            ) from None
