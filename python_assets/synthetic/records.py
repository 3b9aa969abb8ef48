"""Serialise meetings in the response format of the minutes API."""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
from isal import igzip

from python_assets.storage.home import SYNTHETIC_URL
from python_assets.synthetic.meetings import Meeting, Turn
from python_assets.synthetic.rebellion import COMMITTEE

# Meeting name -> its kind, and an invented code for the part of the issueID that names the body.
BODIES = {
    "内閣委員会": ("standing", 9001),
    "予算委員会": ("standing", 9002),
    "法務委員会": ("standing", 9003),
    "農林水産委員会": ("standing", 9004),
    "環境委員会": ("standing", 9005),
    "総務委員会": ("standing", 9006),
    "厚生労働委員会": ("standing", 9007),
    "経済産業委員会": ("standing", 9008),
    "国土交通委員会": ("standing", 9009),
    "災害対策特別委員会": ("special", 9010),
    "本会議": ("plenary", 9011),
}
_CODES = {name: code for name, (_, code) in BODIES.items()} | {COMMITTEE: 9012}
_HOUSES = {"lower": ("衆議院", 0), "upper": ("参議院", 1)}


class SessionRecords:
    """The `/meeting` responses of one session."""

    def __init__(self) -> None:
        self._records: list[dict[str, Any]] = []
        self._issues: Counter[tuple[str, str]] = Counter()

    def add(self, meeting: Meeting, turns: list[Turn]) -> list[str]:
        """Record a meeting, and return the IDs of its turns."""
        self._issues[meeting.house, meeting.name] += 1
        issue = self._issues[meeting.house, meeting.name]
        session, day = meeting.sitting.session, meeting.sitting.day
        house_name, house_code = _HOUSES[meeting.house]
        issue_id = f"1{session:03}{house_code}{_CODES[meeting.name]}X{issue:03}{day:%Y%m%d}"
        header = (
            "この会議録は生成された架空のものです。\r\n\u3000\u3000\u3000午前十時開議\r\n"
            f"本日の会議に付した案件\r\n\u3000{meeting.bill}（内閣提出）"
        )
        turn_fields = [_build_speaker_fields(turn) for turn in turns]
        header_fields = dict.fromkeys(turn_fields[0]) | {"speaker": "会議録情報", "speech": header}
        speeches = [
            {"speechID": f"{issue_id}_{order:03}", "speechOrder": order}
            | fields
            | {
                "startPage": 0,
                "createTime": f"{day} 18:00:00",
                "updateTime": f"{day} 18:00:00",
                "speechURL": f"{SYNTHETIC_URL}/{issue_id}/{order}",
            }
            for order, fields in enumerate([header_fields, *turn_fields])
        ]
        self._records.append(
            {
                "issueID": issue_id,
                "imageKind": "会議録",
                "searchObject": 0,
                "session": session,
                "nameOfHouse": house_name,
                "nameOfMeeting": meeting.name,
                "issue": f"第{issue}号",
                "date": day.isoformat(),
                "closing": None,
                "speechRecord": speeches,
                "meetingURL": f"{SYNTHETIC_URL}/{issue_id}",
                "pdfURL": None,
            }
        )
        return [str(speech["speechID"]) for speech in speeches[1:]]

    def write(self, path: Path) -> None:
        """Save the meetings that were added since the last write."""
        response = {
            "numberOfRecords": len(self._records),
            "numberOfReturn": len(self._records),
            "startRecord": 1,
            "nextRecordPosition": None,
            "meetingRecord": self._records,
        }
        # mtime=0 omits the timestamp, so that the same seed gives the same bytes.
        path.write_bytes(igzip.compress(msgspec.json.encode(response), compresslevel=2, mtime=0))
        self._records = []


def _build_speaker_fields(turn: Turn) -> dict[str, Any]:
    speaker = turn.speaker
    return {
        "speaker": speaker.name.full,
        "speakerYomi": speaker.name.reading if speaker.group else None,
        "speakerGroup": speaker.group,
        "speakerPosition": speaker.position,
        "speakerRole": speaker.api_role,
        "speech": f"○{speaker.label}\u3000{turn.text}",
    }
