"""Minutes as a table with one row per speech, as kaigiroku and dataset-kokkai provide them."""

from collections.abc import Mapping
from functools import partial

import msgspec

from python_assets.core.errors import UserError
from python_assets.ingestion.tables.cell_parsers import normalize_cell, parse_integer
from python_assets.ingestion.tables.date_parsers import parse_date, parse_timestamp
from python_assets.ingestion.tables.layout import Column, Layout, Row
from python_assets.storage.schemas.minutes import MINUTES

# Each has the API's name, which kaigiroku keeps, and then dataset-kokkai's.
_create_column = partial(Column, parse=str.strip)
_MEETING_COLUMNS = (
    _create_column("issueID", "issueID|meeting_id"),
    _create_column("nameOfHouse", "nameOfHouse|house"),
    _create_column("nameOfMeeting", "nameOfMeeting|meeting_name"),
    Column("date", parse=parse_date),
    _create_column("issue", optional=True),
    Column("closing", parse=normalize_cell, optional=True),
    _create_column("meetingURL", "meetingURL|meeting_url", optional=True),
)
_SPEECH_COLUMNS = (
    _create_column("speechID", "speechID|speech_id"),
    Column("speechOrder", "speechOrder|speech_order", parse_integer),
    Column("speech", parse=str, nullable=True),
    _create_column("speaker", nullable=True),
    _create_column("speakerYomi", "speakerYomi|speaker_yomi", optional=True),
    _create_column("speakerGroup", "speakerGroup|speaker_group", optional=True),
    _create_column("speakerPosition", "speakerPosition|speaker_position", optional=True),
    _create_column("speakerRole", "speakerRole|speaker_role", optional=True),
    _create_column("speechURL", "speechURL|speech_url", optional=True),
    Column("updateTime", parse=parse_timestamp, optional=True),
)


def _create_meeting_columns(optional: bool) -> tuple[Column, ...]:
    return (
        *_MEETING_COLUMNS,
        Column("session", parse=parse_integer, optional=optional),
        _create_column("imageKind", "imageKind|image_kind", optional=optional),
    )


SPEECH_TABLE = Layout(
    "a table of speeches", MINUTES, (*_create_meeting_columns(optional=True), *_SPEECH_COLUMNS)
)
# dataset-kokkai has the session, the kind and the recess flag only in this second table.
MEETING_TABLE = Layout("a table of meetings", MINUTES, _create_meeting_columns(optional=False))


def encode_response(rows: list[Row], meeting_rows: Mapping[str, Row]) -> bytes:
    """Return `rows` of SPEECH_TABLE as a JSON response. `meeting_rows` are keyed by issueID."""
    meetings: dict[str, Row] = {}
    for row in rows:
        if (meeting_id := row["issueID"]) not in meetings:
            fallback = meeting_rows.get(meeting_id, {})
            meeting = {
                column.field: row[column.field] or fallback.get(column.field)
                for column in MEETING_TABLE.columns
            }
            session = meeting["session"] or _parse_session(meeting_id)
            meetings[meeting_id] = meeting | {"session": session, "speechRecord": []}
        speech = {column.field: row[column.field] for column in _SPEECH_COLUMNS}
        meetings[meeting_id]["speechRecord"].append(speech)
    # Only /meeting has updateTime. Rows from /speech may be any selection of a meeting.
    if any(row["updateTime"] for row in rows):
        return msgspec.json.encode({"meetingRecord": list(meetings.values())})
    hits = []
    for meeting in meetings.values():
        speeches = meeting.pop("speechRecord")
        hits += [meeting | speech for speech in speeches]
    return msgspec.json.encode({"speechRecord": hits})


def _parse_session(meeting_id: str) -> int:
    """An issueID has 21 characters, and the second to fourth are the session."""
    if len(meeting_id) != 21 or not meeting_id[1:4].isdecimal():
        raise UserError(f"meeting {meeting_id} has no session; add a `session` column")
    return int(meeting_id[1:4])
