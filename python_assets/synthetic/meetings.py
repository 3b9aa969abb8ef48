"""Simulate a meeting: the chair's opening, questions, government answers and closing debates."""

from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any

from python_assets.synthetic.calendar import SittingDay, get_governing_parties
from python_assets.synthetic.effects import sample_truth
from python_assets.synthetic.elections import ElectionHistory
from python_assets.synthetic.members import Term
from python_assets.synthetic.names import Name
from python_assets.synthetic.phrases import render_template
from python_assets.synthetic.speakers import MeetingContext, Speaker
from python_assets.synthetic.speech_generator import (
    generate_answer,
    generate_debate,
    generate_question,
)

ANSWERED_SHARE = 0.3
ANCHOR_WEIGHT = 2


@dataclass(frozen=True)
class Turn:
    speaker: Speaker
    text: str
    truth: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Meeting:
    sitting: SittingDay
    house: str
    name: str
    kind: str
    bill: str
    length: int
    includes_anchors: bool


@dataclass(frozen=True)
class MeetingSimulator:
    """The state and parameters that all meetings share."""

    rng: Random
    history: ElectionHistory
    officials: list[Name]
    witnesses: list[Name]
    mean_sentences: float
    debate_share: float

    def simulate(self, meeting: Meeting) -> list[Turn]:
        """Return exactly `meeting.length` turns."""
        rng, day = self.rng, meeting.sitting.day
        context = MeetingContext(meeting.house, meeting.kind == "plenary", day)
        chair = self._choose_office_holder(meeting.house, day)
        minister = self._choose_office_holder("lower", day, excluded=chair)
        terms = self.history.list_active_terms(meeting.house, day)
        floor = [term for term in terms if term not in (chair, minister)]
        weights = [ANCHOR_WEIGHT if t.member.anchor_topic else 1 for t in floor]
        pending_anchors = [t for t in floor if t.member.anchor_topic and meeting.includes_anchors]
        debate_count = min(int(meeting.length * self.debate_share + rng.random()), len(floor))

        chair_speaker = context.create_chair(chair.member)
        turns = [Turn(chair_speaker, render_template(rng, "chair", "opening", bill=meeting.bill))]
        while len(turns) < meeting.length - debate_count - 1:
            if turns[-1].speaker.role == "member" and rng.random() < ANSWERED_SHARE:
                turns.append(self._generate_answer(context, minister))
            else:
                term = pending_anchors.pop() if pending_anchors else rng.choices(floor, weights)[0]
                turns.append(self._generate_question(context, meeting, term))
        for term in rng.sample(floor, debate_count):
            turns.append(self._generate_debate(context, meeting, term))
        closing = render_template(rng, "chair", "vote" if debate_count else "closing")
        return [*turns, Turn(chair_speaker, closing)]

    def _choose_office_holder(self, house: str, day: date, excluded: Term | None = None) -> Term:
        eligible = [
            term
            for term in self.history.list_active_terms(house, day)
            if term.member.bloc.get_period(day).party in get_governing_parties(day)
            and not term.member.anchor_topic
            and term is not excluded
        ]
        return self.rng.choice(eligible)

    def _generate_question(self, context: MeetingContext, meeting: Meeting, term: Term) -> Turn:
        truth = sample_truth(self.rng, term, meeting.sitting)
        text = generate_question(self.rng, term.member, truth.sentiment, self.mean_sentences)
        return Turn(context.create_member(term.member), text, vars(truth))

    def _generate_debate(self, context: MeetingContext, meeting: Meeting, term: Term) -> Turn:
        truth = sample_truth(self.rng, term, meeting.sitting)
        text, stance, greets = generate_debate(self.rng, truth.party, meeting.bill, truth.sentiment)
        fields = vars(truth) | {"stance": stance, "greets_first": greets}
        return Turn(context.create_member(term.member), text, fields)

    def _generate_answer(self, context: MeetingContext, minister: Term) -> Turn:
        draw = self.rng.random()
        if context.is_plenary or draw < 0.5:
            speaker = context.create_minister(minister.member)
        elif draw < 0.9:
            speaker = context.create_official(self.rng.choice(self.officials))
        else:
            speaker = context.create_witness(self.rng.choice(self.witnesses))
        return Turn(speaker, generate_answer(self.rng, self.mean_sentences))
