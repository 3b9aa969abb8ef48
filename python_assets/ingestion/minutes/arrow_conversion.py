"""Convert records to the `minutes` schema by column, which is three times as fast as by row."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import numpy as np
import pyarrow as pa

from python_assets.core.hashing import hash_encoded_texts
from python_assets.ingestion.minutes.records import Meeting, Response, Speech, SpeechHit
from python_assets.japanese.text import split_label
from python_assets.storage.schemas.minutes import MINUTES

_SPEAKER_FIELDS = {
    "speaker_name": "speaker",
    "speaker_reading": "speakerYomi",
    "speaker_group": "speakerGroup",
    "speaker_position": "speakerPosition",
    "speaker_role": "speakerRole",
    "url": "speechURL",
}


def convert_to_table(response: Response) -> pa.Table:
    """Return one row per speech, without the batch columns."""
    records: list[Meeting | SpeechHit] = [
        *(response.meetingRecord or []),
        *(response.speechRecord or []),
    ]
    # Pages that a user has joined into one file can overlap, and the later record takes precedence.
    latest: dict[tuple[str, str | None], tuple[int, Speech | None]] = {}
    for index, record in enumerate(records):
        children = record.speechRecord if isinstance(record, Meeting) else [record]
        latest |= {(record.issueID, speech.speechID): (index, speech) for speech in children or []}
        if not children:
            latest[record.issueID, None] = (index, None)
    record_indices = np.array([index for index, _ in latest.values()], np.int64)
    speeches = [speech for _, speech in latest.values() if speech is not None]
    meeting_columns = _take_rows(_to_arrays(_get_meeting_columns(records)), record_indices)
    speech_columns = _to_arrays(_get_speech_columns(speeches))
    if len(speeches) < len(latest):
        is_empty = np.array([speech_id is None for _, speech_id in latest])
        speech_indices = pa.array((~is_empty).cumsum() - 1, mask=is_empty)
        speech_columns = _take_rows(speech_columns, speech_indices)
    return pa.table(meeting_columns | speech_columns)


def split_speech(speech: str) -> tuple[str | None, str]:
    # XML parsers turn CRLF into LF, and the same speech must have one hash in both formats.
    return split_label(speech.replace("\r\n", "\n").replace("\r", "\n"))


def _take_rows(columns: dict[str, pa.Array], indices: Any) -> dict[str, pa.Array]:
    return {name: column.take(indices) for name, column in columns.items()}


def _to_arrays(columns: dict[str, Any]) -> dict[str, pa.Array]:
    return {name: pa.array(columns[name], MINUTES.schema.field(name).type) for name in columns}


def _get_meeting_columns(records: Sequence[Meeting | SpeechHit]) -> dict[str, Any]:
    return {
        "is_meeting_record": [isinstance(record, Meeting) for record in records],
        "meeting_id": [record.issueID for record in records],
        "session": [record.session for record in records],
        "house_name": [record.nameOfHouse for record in records],
        "meeting_name": [record.nameOfMeeting for record in records],
        "issue": [record.issue or None for record in records],
        "meeting_date": [record.date for record in records],
        "is_in_recess": [record.closing not in (None, False, "", "false") for record in records],
        "meeting_url": [record.meetingURL or None for record in records],
    }


def _get_speech_columns(speeches: Sequence[Speech]) -> dict[str, Any]:
    pairs = [split_speech(speech.speech or "") for speech in speeches]
    texts = [text.encode() for _, text in pairs]
    orders = [speech.speechOrder for speech in speeches]
    numbered = list(zip(orders, texts, strict=True))
    return {
        "speech_id": [speech.speechID for speech in speeches],
        "speech_order": orders,
        **{
            column: [value or None for value in map(attrgetter(field), speeches)]
            for column, field in _SPEAKER_FIELDS.items()
        },
        "label": [label for label, _ in pairs],
        "text": _to_string_array([text if n else None for n, text in numbered]),
        "header": _to_string_array([None if n else text for n, text in numbered]),
        "text_hash": hash_encoded_texts(texts),
        "updated_at": [speech.updateTime for speech in speeches],
    }


def _to_string_array(encoded: list[bytes | None]) -> pa.Array:
    """`encoded` comes from `str.encode`, so the view skips UTF-8 validation."""
    return pa.array(encoded, pa.binary()).view(pa.string())
