"""The API's records, with its field names. An absent key is null."""

import datetime as dt
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

type Id = Annotated[str, Meta(min_length=1, max_length=64)]
type Number = Annotated[int, Meta(ge=0, le=1_000_000)]
type House = Literal["衆議院", "参議院", "両院", "両院協議会"]

MINUTES_KIND = "会議録"


class Speech(Struct, kw_only=True):
    speechID: Id
    speechOrder: Number
    speaker: str | None = None
    speakerYomi: str | None = None
    speakerGroup: str | None = None
    speakerPosition: str | None = None
    speakerRole: str | None = None
    # Only /meeting_list omits the key.
    speech: str | UnsetType | None = UNSET
    startPage: int | None = None
    createTime: dt.datetime | None = None
    updateTime: dt.datetime | None = None
    speechURL: str | None = None


class Meeting(Struct, kw_only=True):
    issueID: Id
    imageKind: Literal["会議録"] | None = None
    session: Number
    nameOfHouse: House
    nameOfMeeting: str
    issue: str | None = None
    date: dt.date
    closing: str | bool | None = None
    speechRecord: list[Speech] | None = None
    meetingURL: str | None = None
    pdfURL: str | None = None


class SpeechHit(Speech, kw_only=True):
    """A record of /speech: a speech with its meeting's fields."""

    issueID: Id
    imageKind: Literal["会議録"] | None = None
    session: Number
    nameOfHouse: House
    nameOfMeeting: str
    issue: str | None = None
    date: dt.date
    closing: str | bool | None = None
    meetingURL: str | None = None
    pdfURL: str | None = None


class Response(Struct, kw_only=True, omit_defaults=True):
    numberOfRecords: int | None = None
    numberOfReturn: int | None = None
    startRecord: int | None = None
    nextRecordPosition: int | None = None
    meetingRecord: list[Meeting] | None = None
    speechRecord: list[SpeechHit] | None = None
    message: str | None = None
    details: list[str] | None = None
    # Set by the parser: the unvalidated date, by ID, of each record that is not minutes
    # (目次, 索引, 附録, 追録). These count toward numberOfRecords and are in neither list.
    excluded_dates: dict[str, str] = {}
