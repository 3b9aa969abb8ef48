"""Compare downloads with the stored minutes, and store only the differences."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import duckdb
import msgspec
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from python_assets.core import files, hashing
from python_assets.ingestion.minutes.archive import Batch, MinutesArchive, Origin, encode_batch
from python_assets.ingestion.minutes.arrow_conversion import convert_to_table
from python_assets.ingestion.minutes.records import Meeting, Response, SpeechHit
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import MINUTES

type Row = dict[str, Any]

# text_hash represents the text, and a new updateTime alone is not a change.
IGNORED_COLUMNS = ("batch", "origin", "received_at", "text", "header", "updated_at")
CONTENT_COLUMNS = [name for name in MINUTES.schema.names if name not in IGNORED_COLUMNS]


@dataclass(frozen=True)
class StoredMeeting:
    header: Meeting  # without speeches; storing it records a withdrawal
    digest: str
    batch: str


class StoredMinutes:
    """Use while holding the home's lock."""

    def __init__(self, home: Home, archive: MinutesArchive) -> None:
        self._home = home
        self._archive = archive

    def read_meetings(self, session: int) -> dict[str, StoredMeeting]:
        """The fetched meetings of `session` by ID, excluding withdrawn ones."""
        scan = MINUTES.get_scan_sql(self._home)
        condition = f"meeting_id in (select meeting_id from {scan} where session = {session})"
        speeches = defaultdict(list)
        for row in self._query_latest("fetched", "meeting_id", condition):
            if row["speech_id"] and row["session"] == session:
                speeches[row["meeting_id"]].append(row)
        return {
            key: StoredMeeting(_create_header(rows[0]), hash_rows(rows), rows[0]["batch"])
            for key, rows in speeches.items()
        }

    def read_speeches(self, meeting: StoredMeeting) -> list[Row]:
        """The rows of `meeting` with their text, sorted by `speech_order`."""
        with pq.ParquetFile(MINUTES.get_part_path(self._home, meeting.batch)) as file:
            table = file.read()
        return _sort_speeches(table.filter(pc.field("meeting_id") == meeting.header.issueID))

    def store_meetings(self, meetings: list[Meeting]) -> None:
        """Store `meetings` as one batch. A meeting without speeches records a withdrawal."""
        if meetings:
            self._store_batch("fetched", Response(meetingRecord=meetings))

    def store_hits(self, hits: list[SpeechHit]) -> int:
        """Store the new or changed records, and return their count."""
        digests = _hash_speeches(_get_content_rows(Response(speechRecord=hits)))
        changed = [h for h in hits if self._hit_digests.get(h.speechID) != digests[h.speechID]]
        if changed:
            self._store_batch("search", Response(speechRecord=changed))
            self._hit_digests.update(digests)
        return len(changed)

    @cached_property
    def _hit_digests(self) -> dict[str, str]:
        return _hash_speeches(self._query_latest("search", "speech_id"))

    def _query_latest(self, origin: Origin, key: str, condition: str = "true") -> list[Row]:
        columns = [*CONTENT_COLUMNS, "batch"]
        with duckdb.connect() as connection:
            rows = connection.execute(
                f"select {', '.join(columns)} from {MINUTES.get_scan_sql(self._home)} "
                f"where origin = '{origin}' and {condition} "
                f"qualify received_at = max(received_at) over (partition by {key})"
            ).fetchall()
        return [dict(zip(columns, row, strict=True)) for row in rows]

    def _store_batch(self, origin: Origin, response: Response) -> None:
        self._home.reject_download_if_synthetic()
        body = msgspec.json.encode(response)
        batch = Batch(self._archive.generate_timestamp(), origin, hashing.compute_digest(body))
        with files.stage_writes() as stage:
            self._archive.stage_batch(stage, encode_batch(batch, body, response))


def convert_to_speeches(meeting: Meeting) -> list[Row]:
    """Convert a received meeting to rows like those of `StoredMinutes.read_speeches`."""
    return _sort_speeches(convert_to_table(Response(meetingRecord=[meeting])))


def _sort_speeches(table: pa.Table) -> list[Row]:
    return table.filter(pc.field("speech_id").is_valid()).sort_by("speech_order").to_pylist()


def _get_content_rows(response: Response) -> list[Row]:
    return convert_to_table(response).select(CONTENT_COLUMNS).to_pylist()


def hash_rows(rows: Iterable[Row]) -> str:
    ordered = sorted(rows, key=lambda row: (row["speech_order"], row["speech_id"]))
    return hashing.compute_digest([[row[name] for name in CONTENT_COLUMNS] for row in ordered])


def _hash_speeches(rows: list[Row]) -> dict[str, str]:
    return {row["speech_id"]: hash_rows([row]) for row in rows}


def _create_header(row: Row) -> Meeting:
    return Meeting(
        issueID=row["meeting_id"],
        session=row["session"],
        nameOfHouse=row["house_name"],
        nameOfMeeting=row["meeting_name"],
        date=row["meeting_date"],
    )
