"""Small homes of fictional members, on the real calendar."""

import csv
import json
from dataclasses import dataclass

from python_assets.core.hashing import compute_digest
from python_assets.core.installation import DBT_PROJECT
from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables.overrides import refresh_overrides, write_override_headers
from python_assets.warehouse.build_database import connect
from python_assets.warehouse.dbt_build import build_models

HOUSES = {"lower": "衆議院", "upper": "参議院"}
RESULT_COLUMNS = (
    "house,election_date,tier,district,seats,name,reading,votes,valid_votes,elected,by_election"
)


def read_calendar(name):
    path = DBT_PROJECT / "seeds" / "calendar" / f"calendar_{name}.csv"
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@dataclass(frozen=True)
class Speech:
    """A meeting of one speech. `label` defaults to a member's label."""

    name: str
    house: str
    day: str
    label: str | None = None
    reading: str | None = None
    group: str | None = "自由民主党"
    session: int | None = None

    @property
    def speech_id(self):
        return f"{self._meeting_id}_001"

    @property
    def _meeting_id(self):
        return compute_digest(repr(self))[:21]

    def to_meeting_record(self):
        opened_sessions = [s for s in read_calendar("sessions") if s["start_date"] <= self.day]
        label = self.label or (
            f"{self.name}君" if self.house == "upper" else f"{self.name[:2]}委員"
        )
        speech = {
            "speechID": self.speech_id,
            "speechOrder": 1,
            "speaker": self.name,
            "speakerYomi": self.reading,
            "speakerGroup": self.group,
            "speech": f"○{label}\u3000質問します。",
        }
        return {
            "issueID": self._meeting_id,
            "imageKind": "会議録",
            "session": self.session or max(int(s["session"]) for s in opened_sessions),
            "nameOfHouse": HOUSES[self.house],
            "nameOfMeeting": "内閣委員会",
            "issue": "第1号",
            "date": self.day,
            "speechRecord": [speech],
        }


def import_and_build(home, speeches=(), tables=(), overrides=None):
    """`tables` are CSV texts, and `overrides` maps a file name to its text."""
    directory = home.root.parent / compute_digest(repr([speeches, tables]))
    directory.mkdir(exist_ok=True)
    if speeches:
        records = [speech.to_meeting_record() for speech in speeches]
        response = {"numberOfRecords": len(records), "meetingRecord": records}
        (directory / "minutes.json").write_text(json.dumps(response), encoding="utf-8")
    for index, table in enumerate(tables):
        (directory / f"table{index}.csv").write_text(table, encoding="utf-8")
    if speeches or tables:
        import_paths(home, [directory])
    write_override_headers(home)
    for name, text in (overrides or {}).items():
        (home.overrides / name).write_text(text, encoding="utf-8")
    refresh_overrides(home)
    build_models(
        home,
        "input_attributed_speeches",
        "covariate_coverage",
        "legislator_terms",
        "unmatched_speakers",
        "unlisted_speakers",
        "election_faults",
    )


def fetch_rows(home, sql, *parameters):
    with connect(home) as connection:
        return connection.execute(sql, parameters).fetchall()


def fetch_legislator_ids(home):
    rows = fetch_rows(home, "select speech_id, legislator_id from input_attributed_speeches")
    return {speech_id: legislator_id for speech_id, legislator_id in rows if legislator_id}
