"""Parse a response, JSON or XML, or its bare records, into validated records."""

import io
import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse
from isal import igzip, isal_zlib

from python_assets.core.errors import UserError
from python_assets.core.hashing import compute_digest
from python_assets.core.text_decoding import DecodingError, decode_text
from python_assets.ingestion.minutes.records import MINUTES_KIND, Meeting, Response, SpeechHit

MAX_FILE_BYTES = 1 << 30
MAX_XML_DEPTH = 32
# A revision may remove the last speech, or this share of the speeches from the end.
MAX_TAIL_SHARE = 0.1
_CHUNK_BYTES = 1 << 20
_RECORD_LISTS = (("meetingRecord", Meeting, "issueID"), ("speechRecord", SpeechHit, "speechID"))
_RESPONSE_KEYS = frozenset({"numberOfRecords", "meetingRecord", "speechRecord"})
_ERROR_KEYS = frozenset({"message", "details"})


class MalformedResponseError(UserError):
    """The body is not a complete API response."""


class UnrelatedDocumentError(MalformedResponseError):
    """The body is valid JSON or XML, and has none of the keys of a response or a record."""

    def __init__(self) -> None:
        super().__init__("it is not from the API: it contains no meetingRecord or speechRecord")


class InvalidRecordError(MalformedResponseError):
    """The response is complete, and a record of minutes in it has an invalid field."""


class ApiError(UserError):
    """The API returned an error. The message contains its codes."""


def read_body(path: Path) -> bytes:
    """Read a saved response, decompressing a .gz file."""
    body = io.BytesIO()
    try:
        with igzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            # `read(size)` allocates `size` bytes, however short the file is.
            for chunk in iter(partial(file.read, _CHUNK_BYTES), b""):
                if body.tell() + len(chunk) > MAX_FILE_BYTES:
                    raise MalformedResponseError(
                        "it is over the limit of 1 GiB, decompressed; split it"
                    )
                body.write(chunk)
    except (igzip.BadGzipFile, EOFError, isal_zlib.error) as error:  # type: ignore[misc]
        raise MalformedResponseError(f"it is not a complete gzip file ({error})") from None
    return body.getvalue()


def parse_response(body: bytes) -> Response:
    """A malformed body or an API error raises, so neither can be read as zero records."""
    try:
        text = decode_text(body)
        if re.match(r"\s*<", text):
            return _convert_documents([_parse_xml(text.lstrip())])
        return _parse_json(text)
    except DecodingError as error:
        raise MalformedResponseError(str(error)) from None
    except DefusedXmlException:
        raise MalformedResponseError(
            "it declares a DTD or entities, which the API never does"
        ) from None
    except (msgspec.MsgspecError, ParseError, ValueError) as error:
        raise MalformedResponseError(f"it is not a complete API response ({error})") from None
    except RecursionError:
        raise MalformedResponseError("it is nested too deeply to be an API response") from None


def _parse_json(text: str) -> Response:
    with suppress(msgspec.DecodeError):  # the fast path, for one response of valid minutes
        response = msgspec.json.decode(text, type=Response, strict=False)
        if (response.meetingRecord or response.speechRecord) and response.message is None:
            return response
    if not (values := msgspec.json.Decoder().decode_lines(text)):
        raise MalformedResponseError("it is empty")
    items = (item for value in values for item in (value if isinstance(value, list) else [value]))
    return _convert_documents(list(map(_wrap_record, items)))


def _wrap_record(item: Any) -> dict[str, Any] | None:
    """Return a response unchanged, a bare record as a response, and None for any other value."""
    if not isinstance(item, dict):
        return None
    if "speechID" in item or {"speechOrder", "nameOfMeeting"} <= item.keys():
        return {"speechRecord": [item]}
    if "speechRecord" in item and ("issueID" in item or "nameOfMeeting" in item):
        return {"meetingRecord": [item]}
    is_error = "message" in item and item.keys() <= _ERROR_KEYS
    return item if is_error or _RESPONSE_KEYS & item.keys() else None


def _convert_documents(documents: list[dict[str, Any] | None]) -> Response:
    """Validate each response, and concatenate their records."""
    if not any(documents):
        raise UnrelatedDocumentError
    responses = []
    for number, document in enumerate(documents, start=1):
        try:
            responses.append(_validate_response(_convert_document(document or {})))
        except MalformedResponseError as error:
            if len(documents) == 1:
                raise
            raise type(error)(f"item {number}: {error}") from None
    if len(responses) == 1:
        return responses[0]
    meetings = [record for page in responses for record in page.meetingRecord or []]
    return Response(
        meetingRecord=_drop_replaced_versions(meetings),
        speechRecord=[record for page in responses for record in page.speechRecord or []],
    )


def _drop_replaced_versions(meetings: list[Meeting]) -> list[Meeting]:
    """Within one file, a whole version of a meeting replaces those that it revises."""
    whole_versions = defaultdict(list)
    for meeting in meetings:
        orders = {speech.speechOrder for speech in meeting.speechRecord or []}
        if orders == set(range(len(orders))):
            whole_versions[meeting.issueID].append(meeting)
    return [
        meeting
        for meeting in meetings
        if not any(_is_revision(newer, meeting) for newer in whole_versions[meeting.issueID])
    ]


def _is_revision(newer: Meeting, older: Meeting) -> bool:
    """Require a later updateTime on shared speeches, and no truncation (int_meeting_versions)."""
    new, old = ({s.speechID: s for s in m.speechRecord or []} for m in (newer, older))
    shared_ids = new.keys() & old.keys()
    new_time, old_time = (_get_update_time(m, shared_ids) for m in (newer, older))
    if not (new_time and old_time and new_time > old_time):
        return False
    new_last, old_last = (max(v.values(), key=lambda s: s.speechOrder) for v in (new, old))
    is_renumbered = (
        old_last.speech == new_last.speech != old.get(new_last.speechID, new_last).speech
    )
    tail_count = old_last.speechOrder - new_last.speechOrder
    return is_renumbered or tail_count <= max(1, MAX_TAIL_SHARE * len(old))


def _get_update_time(meeting: Meeting, speech_ids: set[str]) -> datetime | None:
    times = (s.updateTime for s in meeting.speechRecord or [] if s.speechID in speech_ids)
    return max((time.replace(tzinfo=None) for time in times if time), default=None)


def _validate_response(response: Response) -> Response:
    if response.message is not None:
        message = " ".join([response.message, *(response.details or [])])
        raise ApiError(f"it is an error from the API: {message}")
    has_records = response.meetingRecord or response.speechRecord or response.excluded_dates
    if not has_records and response.numberOfRecords != 0:
        raise MalformedResponseError("it contains no meetingRecord or speechRecord")
    return response


def _convert_document(document: dict[str, Any]) -> Response:
    """Validate the records of minutes. Any other record is only listed in `excluded_dates`."""
    excluded_dates = {}
    for key, record_type, id_field in _RECORD_LISTS:
        records, document[key] = document.get(key) or [], []
        for index, record in enumerate(msgspec.convert(records, list[dict[str, Any]])):
            record_id, kind = record.get(id_field), record.get("imageKind")
            if isinstance(kind, str) and kind != MINUTES_KIND:
                excluded_dates[str(record_id or compute_digest(record))] = str(record.get("date"))
                continue
            if "nameOfMeeting" in record and not {"issueID", "speechID"} & record.keys():
                raise InvalidRecordError(
                    f"{key}[{index}] has no issueID or speechID, as in the old API (/api/1.0); "
                    f"fetch its date, {record.get('date')}, again with `kokkai fetch`"
                )
            try:
                document[key].append(msgspec.convert(record, record_type, strict=False))
            except msgspec.ValidationError as error:
                message = f"{key}[{index}] ({id_field} {record_id}) is invalid: {error}"
                raise InvalidRecordError(message) from None
    return msgspec.convert(document | {"excluded_dates": excluded_dates}, Response, strict=False)


def _parse_xml(text: str) -> dict[str, Any] | None:
    """Convert the XML to the structure of the JSON format; None if it is of another kind."""
    depth = 0
    parser = iterparse(io.StringIO(text), events=("start", "end"), forbid_dtd=True)
    for event, _ in parser:
        depth += 1 if event == "start" else -1
        if depth > MAX_XML_DEPTH:
            raise RecursionError
    root = parser.root
    # An HTML page is a failed download, which must not be skipped as another kind of file.
    is_html = root.tag.lower().endswith("html")
    if not is_html and not {"numberOfRecords", "records", "diagnostics"} & {e.tag for e in root}:
        return None
    return _get_leaf_values(root) | {
        "message": root.findtext("diagnostics/diagnostic/message"),
        "details": [e.text or "" for e in root.iterfind("diagnostics/diagnostic/details")],
        "speechRecord": [_get_leaf_values(e) for e in root.iterfind("records/*/*/speechRecord")],
        "meetingRecord": [
            _get_leaf_values(meeting)
            | {"speechRecord": list(map(_get_leaf_values, meeting.findall("speechRecord")))}
            for meeting in root.iterfind("records/*/*/meetingRecord")
        ],
    }


def _get_leaf_values(element: Element) -> dict[str, Any]:
    return {child.tag: child.text for child in element if len(child) == 0}
