"""A generated parliament of any size whose speeches are as long and as varied as real ones.

The demo's templates compress ten times better than minutes do, and repeat, which would bias
every measurement. So each sentence here is the start of one real sentence and the end of another.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path
from random import Random

import numpy as np

from python_assets.core import files
from python_assets.japanese.text import split_sentences
from python_assets.settings.positions import BUILT_IN_TOPICS
from python_assets.storage.home import Home
from python_assets.synthetic import ANCHORS, calendar, generate, speech_generator
from python_assets.synthetic.elections import ElectionHistory, simulate_elections
from python_assets.synthetic.meetings import Meeting, Turn
from python_assets.synthetic.names import generate_names
from python_assets.synthetic.parliament import Parliament
from python_assets.synthetic.records import BODIES, SessionRecords
from python_assets.synthetic.speakers import MeetingContext
from python_assets.warehouse import reader

# As in whole meetings of 2024-25, except for a larger share of members' turns, which are scored.
MEETING_SPEECHES, QUESTIONERS, ANSWERED_SHARE = 150, 8, 0.3
MEAN_SENTENCES, TOPIC_SHARE = 5.3, 0.02
# The sentiment paper has 4,413 debates in 3.15 million speeches.
DEBATES_PER_MEETING, DEBATE_SENTENCES = 0.25, 22
MEETINGS_PER_FILE = 10  # the API's largest page
PARLIAMENT_SIZE = 10

SETTINGS = {
    "synthetic": True,
    "profile": "compact",
    "topics": {
        topic: {"anchor_for": pair["for"], "anchor_against": pair["against"]}
        for topic, pair in ANCHORS.items()
    },
}

_SPEECH_QUERY = """
    select
        coalesce(stance, if(role != 'member', 'answer', if(is_government, 'for', 'against'))), text
    from speeches left join debates using (speech_id)
    order by speech_id in (select speech_id from debates) desc, hash(speech_id) limit 30000
"""


@dataclass(frozen=True)
class Corpus:
    minutes: Path
    added_day: Path
    """The last sitting, which is not among the `minutes`."""
    tables: list[Path]
    statistics: dict[str, int]


class SpeechSampler:
    """Halves of real sentences, by kind of speaker. Only a topic's pool contains its keywords."""

    def __init__(self, source: Home, seed: int) -> None:
        self._random = Random(seed)
        self._halves: dict[str, tuple[list[str], list[str]]] = {}
        with reader.connect(source) as connection:
            speeches = connection.execute(_SPEECH_QUERY).fetchall()
        for kind, speech in speeches:
            for sentence in split_sentences(speech):
                split_index = sentence.find("、", len(sentence) // 3) + 1
                halves = (sentence[:split_index], sentence[split_index:])
                for side, half in enumerate(halves):
                    self._halves.setdefault(_find_topic(half) or kind, ([], []))[side].append(half)

    def sample_sentences(self, kind: str, count: int) -> str:
        starts, ends = (self._random.choices(pool, k=count) for pool in self._halves[kind])
        return "".join(map(str.__add__, starts, ends, strict=False))

    def sample_speech(self, kind: str, topic: str | None = None) -> str:
        count = 1 + int(self._random.expovariate(1 / (MEAN_SENTENCES - 0.5)))
        if topic is None and self._random.random() < TOPIC_SHARE * len(ANCHORS):
            topic = self._random.choice(list(ANCHORS))
        text = self.sample_sentences(kind, count)
        return f"{text}\r\n\u3000{self.sample_sentences(topic, 2)}" if topic else text


def _find_topic(text: str) -> str | None:
    matches = (t for t in ANCHORS if any(map(text.__contains__, BUILT_IN_TOPICS[t]["keywords"])))
    return next(matches, None)


def ensure_corpus(directory: Path, speeches: int, source: Home, seed: int = 0) -> Corpus:
    """Generate the corpus unless `directory` exists."""
    if not directory.exists():
        with files.write_atomically(directory) as staged:
            _write_corpus(staged, speeches, SpeechSampler(source, seed), seed)
    tables = Parliament.from_directory(directory / "small")
    statistics = json.loads((directory / "facts.json").read_text())
    added = [tables.elections, tables.sentence_types]
    return Corpus(directory / "minutes", directory / "added", added, statistics)


def _write_corpus(directory: Path, speeches: int, sampler: SpeechSampler, seed: int) -> None:
    # The same seed gives the same elections below, so this parliament's tables apply.
    generate(directory / "small", 100, seed, size=PARLIAMENT_SIZE)
    random = Random(seed)
    names = generate_names(random)
    history, officials = (
        simulate_elections(random, names, PARLIAMENT_SIZE),
        list(islice(names, 200)),
    )
    statistics = dict.fromkeys(("speeches", "characters", "text_bytes"), 0)
    for name, planned in _schedule_meetings(speeches // MEETING_SPEECHES, random).items():
        (directory / name).mkdir()
        for session, meetings in groupby(planned, lambda meeting: meeting.sitting.session):
            records, number = SessionRecords(), 0
            while page := list(islice(meetings, MEETINGS_PER_FILE)):
                for meeting in page:
                    all_turns = _generate_turns(meeting, history, officials, sampler, random)
                    turns = list(islice(all_turns, MEETING_SPEECHES))
                    records.add(meeting, turns)
                    text = "".join(turn.text for turn in turns)
                    for key, amount in zip(statistics, (turns, text, text.encode()), strict=True):
                        statistics[key] += len(amount) if name == "minutes" else 0
                number += 1
                records.write(directory / name / f"{session:03}-{number:04}.json.gz")
    files.write_json(directory / "facts.json", statistics)


def _schedule_meetings(count: int, random: Random) -> dict[str, list[Meeting]]:
    *days, last = calendar.list_sitting_days()
    days_by_directory = {
        "minutes": [days[index] for index in np.arange(count) * len(days) // count],
        "added": [last] * 8,
    }
    return {
        name: [
            Meeting(day, ("lower", "upper")[n % 2], body, BODIES[body][0], "架空法案", 0, False)
            for n, day in enumerate(sittings)
            for body in [random.choice(list(BODIES))]
        ]
        for name, sittings in days_by_directory.items()
    }


def _generate_turns(
    meeting: Meeting,
    history: ElectionHistory,
    officials: list,
    sampler: SpeechSampler,
    random: Random,
) -> Iterator[Turn]:
    day = meeting.sitting.day
    context = MeetingContext(meeting.house, meeting.kind == "plenary", day)
    sitting = history.list_active_terms(meeting.house, day)
    chair, minister, *questioners = (
        term.member for term in random.sample(sitting, 2 + QUESTIONERS)
    )
    answerers = [
        context.create_minister(minister),
        *map(context.create_official, random.sample(officials, 4)),
    ]
    for index, member in enumerate(questioners):
        party = member.bloc.get_period(day).party
        is_government, speaker = (
            party in calendar.get_governing_parties(day),
            context.create_member(member),
        )
        yield Turn(context.create_chair(chair), f"次に、{member.name.full}君。")
        if index == 0 and random.random() < DEBATES_PER_MEETING:
            debate, stance, _ = speech_generator.generate_debate(
                random, party, meeting.bill, 100 * is_government
            )
            opening, _, closing = debate.split("\r\n")
            argument = sampler.sample_sentences(stance, DEBATE_SENTENCES)
            yield Turn(speaker, opening + argument + closing)
        for _ in range(MEETING_SPEECHES // QUESTIONERS):
            if random.random() < ANSWERED_SHARE / (1 + ANSWERED_SHARE):
                yield Turn(random.choice(answerers), sampler.sample_speech("answer"))
            else:
                kind = "for" if is_government else "against"
                yield Turn(speaker, sampler.sample_speech(kind, member.anchor_topic))
