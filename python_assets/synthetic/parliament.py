"""Generate a parliament: the files that a user would import, and separately the ground truth."""

import csv
import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from random import Random

import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.synthetic import calendar, speech_generator
from python_assets.synthetic.elections import ElectionHistory, simulate_elections
from python_assets.synthetic.meetings import Meeting, MeetingSimulator, Turn
from python_assets.synthetic.names import generate_names
from python_assets.synthetic.phrases import render_template
from python_assets.synthetic.rebellion import simulate_rebellion
from python_assets.synthetic.records import BODIES, SessionRecords

_SPEECH_TRUTH = pa.schema(
    {
        "speech_id": pa.string(),
        "speaker_name": pa.string(),
        "role": pa.string(),
        "house": pa.string(),
        "meeting_kind": pa.string(),
        "speech_date": pa.date32(),
        # The rest is null unless the role is member.
        "party": pa.string(),
        "is_government": pa.bool_(),
        "tier": pa.string(),
        "seniority": pa.int32(),
        "electoral_time": pa.float64(),
        "legislative_time": pa.float64(),
        "electoral_strength": pa.float64(),
        "sentiment": pa.float64(),
        # Closing debates only.
        "stance": pa.string(),
        "greets_first": pa.bool_(),
    }
)


@dataclass(frozen=True)
class Parliament:
    """The paths of the generated files."""

    minutes: Path
    elections: Path
    sentence_types: Path
    speech_truth: Path
    """Parquet, one row per speech: its role and, for members, true covariates and sentiment."""
    member_truth: Path
    """Parquet, one row per member and topic: name, reading, house, topic, position (0-1)."""
    act_truth: Path
    """Parquet, with `rebellion` only: name, mean sentiment, rebel and defect of each member."""

    @classmethod
    def from_directory(cls, directory: Path) -> Parliament:
        return cls(
            directory / "minutes",
            directory / "tables" / "elections.csv",
            directory / "tables" / "sentence_types.csv",
            directory / "truth" / "speeches.parquet",
            directory / "truth" / "members.parquet",
            directory / "truth" / "acts.parquet",
        )

    @property
    def importable(self) -> list[Path]:
        return [self.minutes, self.elections, self.sentence_types]


def generate(
    directory: Path,
    speeches: int = 5_000,
    seed: int = 0,
    *,
    mean_sentences: float = 6,
    debate_share: float = 0.06,
    labelled_sentences: int = 500,
    size: int = 1,
    rebellion: bool = False,
) -> Parliament:
    """Write exactly `speeches` speeches (excluding each speech 0) to `directory`.

    The same arguments give the same files. Only one session is in memory at a time. A sentence
    has about 30 characters. `debate_share` of the speeches are closing debates, and the two
    houses have 72 x `size` seats. `rebellion` adds the meetings of the 1993 study, with about
    40 + 160 x `size` more speeches, and leaves all the others unchanged.
    """
    if speeches < 100 or not 1 <= size <= 10 or not 0 <= debate_share <= 0.5 or mean_sentences < 1:
        raise ValueError(
            "generate needs speeches >= 100, size 1-10, debate_share 0-0.5 and mean_sentences >= 1;"
            f" got {speeches=}, {size=}, {debate_share=}, {mean_sentences=}"
        )
    parliament = Parliament.from_directory(directory)
    for name in ("minutes", "tables", "truth"):
        # Fail on an existing parliament, whose other sessions would remain in the directory.
        (directory / name).mkdir(parents=True)

    rng = Random(seed)
    names = generate_names(rng)
    history = simulate_elections(rng, names, size)
    rebellion_meetings = []
    if rebellion:
        simulated = simulate_rebellion(Random(f"rebellion {seed}"), history, mean_sentences)
        pq.write_table(pa.Table.from_pylist(simulated.acts), parliament.act_truth)
        rebellion_meetings = simulated.meetings
    _write_csv(parliament.elections, history.results)
    sentence_rows = speech_generator.generate_labelled_sentences(rng, labelled_sentences)
    _write_csv(parliament.sentence_types, sentence_rows)
    _write_member_truth(parliament.member_truth, history)
    officials, witnesses = list(islice(names, 40)), list(islice(names, 20))
    simulator = MeetingSimulator(rng, history, officials, witnesses, mean_sentences, debate_share)
    meetings = _schedule_meetings(rng, speeches)
    transcripts = ((meeting, simulator.simulate(meeting)) for meeting in meetings)
    merged = heapq.merge(transcripts, rebellion_meetings, key=lambda pair: pair[0].sitting.day)
    _write_minutes(parliament, merged)
    return parliament


def _schedule_meetings(rng: Random, speeches: int) -> Iterator[Meeting]:
    """Meetings in date order, spread evenly over the sitting days."""
    days = calendar.list_sitting_days()
    # Short meetings give a small parliament many dates; a large one gets meetings of real length.
    meeting_count = speeches // min(150, max(20, speeches // 2_000))
    for index in range(meeting_count):
        sitting = days[int((index + rng.random()) / meeting_count * len(days))]
        # All four anchors speak in the last meeting, so that even a tiny parliament has axes.
        is_last = index == meeting_count - 1
        house = "lower" if is_last or index % 2 else "upper"
        name = rng.choice(list(BODIES))
        length = speeches // meeting_count + (index < speeches % meeting_count)
        bill = render_template(rng, "general", "bill")
        sitting = days[-1] if is_last else sitting
        yield Meeting(sitting, house, name, BODIES[name][0], bill, length, is_last)


def _write_minutes(
    parliament: Parliament, transcripts: Iterable[tuple[Meeting, list[Turn]]]
) -> None:
    with pq.ParquetWriter(parliament.speech_truth, _SPEECH_TRUTH) as truth:
        for session, meetings in groupby(transcripts, lambda pair: pair[0].sitting.session):
            records, rows = SessionRecords(), []
            for meeting, turns in meetings:
                rows += [
                    turn.truth
                    | {
                        "speech_id": speech_id,
                        "speaker_name": turn.speaker.name.full,
                        "role": turn.speaker.role,
                        "house": meeting.house,
                        "meeting_kind": meeting.kind,
                        "speech_date": meeting.sitting.day,
                    }
                    for speech_id, turn in zip(records.add(meeting, turns), turns, strict=True)
                ]
            records.write(parliament.minutes / f"session-{session:03}.json.gz")
            truth.write_table(pa.Table.from_pylist(rows, _SPEECH_TRUTH))


def _write_member_truth(path: Path, history: ElectionHistory) -> None:
    rows = [
        {
            "name": member.name.full,
            "reading": member.name.reading,
            "house": member.house,
            "topic": topic,
            "position": position,
        }
        for member in history.list_members()
        for topic, position in member.positions.items()
    ]
    pq.write_table(pa.Table.from_pylist(rows), path)


def _write_csv(path: Path, rows: list[dict[str, object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
