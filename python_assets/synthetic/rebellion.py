"""Simulate 1993: the reform committee's meetings, and conservatives' rebellion and defection."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import log
from random import Random
from statistics import fmean

from python_assets.synthetic import speech_generator
from python_assets.synthetic.blocs import CONSERVATIVE
from python_assets.synthetic.calendar import SittingDay
from python_assets.synthetic.effects import NOISE_SD, sample_truth
from python_assets.synthetic.elections import ElectionHistory
from python_assets.synthetic.meetings import Meeting, Turn
from python_assets.synthetic.members import Term
from python_assets.synthetic.phrases import render_template
from python_assets.synthetic.roll_call import generate_roll_call
from python_assets.synthetic.speakers import MeetingContext

COMMITTEE = "政治改革に関する調査特別委員会"
SESSION, FIRST_DAY, LAST_DAY, MEETING_COUNT = 126, date(1993, 1, 22), date(1993, 5, 25), 18
VOTE_DAY, ELECTION_DAY, NEW_PARTY = date(1993, 6, 18), date(1993, 7, 18), "新生党"
BILL, MOTION = "政治改革法案", "内閣不信任決議案"

# Log odds of each outcome: (value at a mean sentiment of 50, slope). Controls have no effect.
TRUE_LOG_ODDS = {"rebel": (-1.0, 0.07), "defect": (-0.5, 0.05)}
SUPPORT_RANGE = (10, 90)
ABSENT_SHARE = 0.15
SPEECH_COUNT_RANGE = (2, 6)


@dataclass(frozen=True)
class Rebellion:
    meetings: list[tuple[Meeting, list[Turn]]]
    acts: list[dict[str, object]]
    """One row per conservative: name, sentiment, rebel (None: absent), defect (None: retired)."""


def simulate_rebellion(rng: Random, history: ElectionHistory, mean_sentences: float) -> Rebellion:
    """Side effect: sets each defector's party in `history.results` for the next election."""
    house = history.list_active_terms("lower", FIRST_DAY)
    chair, *backbenchers = [term for term in house if term.member.bloc is CONSERVATIVE]
    speakers = [term for term in house if term is not chair]
    meetings = _simulate_committee(rng, chair, speakers, mean_sentences)
    turns = [turn for _, transcript in meetings for turn in transcript]
    candidates = {
        row["name"]: row
        for row in history.results
        if (row["house"], row["election_date"]) == ("lower", ELECTION_DAY)
    }

    votes: dict[Term, bool | None] = {t: t.member.bloc is not CONSERVATIVE for t in speakers}
    acts: list[dict[str, object]] = []
    for term in backbenchers:
        name = term.member.name
        sentiment = fmean(turn.truth["sentiment"] for turn in turns if turn.speaker.name == name)
        # Both outcomes share one draw, so that most rebels defect and each is still a logit.
        draw = rng.random()
        rebels, defects = (
            base + slope * (sentiment - 50) > log(draw / (1 - draw))
            for base, slope in TRUE_LOG_ODDS.values()
        )
        votes[term] = None if rng.random() < ABSENT_SHARE else rebels
        is_candidate = name.full in candidates
        if is_candidate and defects:
            candidates[name.full]["party"] = NEW_PARTY
        defect = defects if is_candidate else None
        acts.append(
            {"name": name.full, "sentiment": sentiment, "rebel": votes[term], "defect": defect}
        )

    names = {term.member.name: vote for term, vote in votes.items() if vote is not None}
    speaker = MeetingContext("lower", True, VOTE_DAY).create_chair(chair.member)
    plenary = generate_roll_call(speaker, MOTION, names)
    vote = _create_meeting(VOTE_DAY, "本会議", "plenary", MOTION, plenary)
    return Rebellion([*meetings, vote], acts)


def _simulate_committee(
    rng: Random, chair: Term, speakers: list[Term], mean_sentences: float
) -> list[tuple[Meeting, list[Turn]]]:
    """In these meetings a member's sentiment is their support for the reform, on either side."""
    support = {term: rng.uniform(*SUPPORT_RANGE) for term in speakers}
    queue = [term for term in speakers for _ in range(rng.randint(*SPEECH_COUNT_RANGE))]
    rng.shuffle(queue)
    meetings = []
    for index in range(MEETING_COUNT):
        day = FIRST_DAY + timedelta((LAST_DAY - FIRST_DAY).days * index // (MEETING_COUNT - 1))
        context, sitting = MeetingContext("lower", False, day), SittingDay(SESSION, FIRST_DAY, day)
        opening = render_template(rng, "chair", "opening", bill=BILL)
        turns = [Turn(context.create_chair(chair.member), opening)]
        for term in queue[index::MEETING_COUNT]:
            sentiment = min(100.0, max(0.0, rng.gauss(support[term], NOISE_SD)))
            truth = replace(sample_truth(rng, term, sitting), sentiment=sentiment)
            text = speech_generator.generate_question(rng, term.member, sentiment, mean_sentences)
            turns.append(Turn(context.create_member(term.member), text, vars(truth)))
        turns.append(Turn(turns[0].speaker, render_template(rng, "chair", "closing")))
        meetings.append(_create_meeting(day, COMMITTEE, "special", BILL, turns))
    return meetings


def _create_meeting(
    day: date, name: str, kind: str, bill: str, turns: list[Turn]
) -> tuple[Meeting, list[Turn]]:
    sitting = SittingDay(SESSION, FIRST_DAY, day)
    return Meeting(sitting, "lower", name, kind, bill, len(turns), False), turns
