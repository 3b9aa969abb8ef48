"""Resolving members' outcomes, and a study's missing inputs. Each member's ID is their name."""

from dataclasses import replace
from datetime import date

import pytest

from python_assets.analyses.studies.outcomes.election import resolve_defections
from python_assets.analyses.studies.outcomes.member_outcome import OutcomeSource
from python_assets.analyses.studies.outcomes.roll_call import resolve_votes
from python_assets.analyses.studies.samples import build_sample
from python_assets.analyses.studies.speakers import Speakers
from python_assets.core.errors import UserError
from python_assets.settings import read_settings
from python_assets.settings.studies import BUILT_IN_STUDIES, RollCall, Study

STUDY = Study(**BUILT_IN_STUDIES["reform_1993"])
VOTE = RollCall(day=date(1993, 6, 18), motion="不信任", vote="for")
A, B, C = "森野青葉", "霧島君子", "虹川清志"
MEMBERS = [
    {"legislator_id": name, "name": name, "district": "架空1区"} | dict.fromkeys(STUDY.terms, 1)
    for name in (A, B, C)
]
SPEAKERS = Speakers(18, 0, 1.0, MEMBERS, [STUDY.party], 0)
UNRESOLVED = "unresolved"


def make_vote(name, side, ids=None, tally=(1, 1), number=1, motion="内閣不信任決議案"):
    return {
        "meeting_id": "m",
        "number": number,
        "motion": motion,
        "announced_for": tally[0],
        "announced_against": tally[1],
        "name": name,
        "vote": side,
        "legislator_ids": [name] if ids is None else ids,
    }


def make_candidate(name, party, district="架空1区", has_lost=False):
    fields = {"name": name, "party": party, "party_label": party or "謎", "legislator_ids": [name]}
    return fields | {"district": district, "has_lost": has_lost}


def make_override(name, has_acted, ids=None):
    ids = [name] if ids is None else ids
    return {
        "name": name,
        "legislator_id": None,
        "has_acted": has_acted,
        "source_row": 2,
        "legislator_ids": ids,
    }


def make_sample(source, rows=(), speakers=SPEAKERS):
    return build_sample(STUDY, speakers, source, list(rows))


def get_outcomes(source, rows=()):
    """Return the members' outcomes, and assert that an unresolved one blocks the study."""
    sample = make_sample(source, rows)
    assert bool(sample.missing_inputs) == any(member["source"] is None for member in sample.members)
    return [member["has_acted"] if member["source"] else UNRESOLVED for member in sample.members]


@pytest.mark.parametrize(
    ("votes", "expected"),
    [
        ([make_vote(A, "for"), make_vote(B, "against")], [True, False, None]),
        ([], [UNRESOLVED] * 3),
        # The list is one name short, so an unlisted member may have voted.
        ([make_vote(A, "for", tally=(2, 1)), make_vote(B, "against")], [True, False, UNRESOLVED]),
        ([make_vote(A, "for"), make_vote(B, "for"), make_vote(C, "against")], [UNRESOLVED] * 3),
        ([make_vote(A, "for", tally=(None, None)), make_vote(B, "against")], [UNRESOLVED] * 3),
        ([make_vote(A, "for"), make_vote("虹川淸志", "against", [])], [True, None, UNRESOLVED]),
        ([make_vote(A, "for"), make_vote("虹川きよし", "against", [])], [True, None, UNRESOLVED]),
        (
            [make_vote(A, "for", [A, "namesake"]), make_vote(B, "against")],
            [UNRESOLVED, False, None],
        ),
        (
            [make_vote(A, side, [A, "namesake"]) for side in ("for", "against")],
            [UNRESOLVED, None, None],
        ),
        ([make_vote(A, "for", [A, "namesake"], (2, 0))] * 2, [True, None, None]),
        (
            [make_vote(A, "for", tally=(1, 0)), make_vote(B, "for", number=2, motion="会期延長")],
            [True, None, None],
        ),
        ([make_vote(A, "for", tally=(1, 0)), make_vote(B, "for", number=2)], [UNRESOLVED] * 3),
    ],
)
def test_resolve_votes_infers_nothing_beyond_the_roll_call(votes, expected):
    assert get_outcomes(resolve_votes(VOTE, votes, MEMBERS)) == expected


def test_resolve_votes_can_count_a_vote_against():
    against = VOTE.model_copy(update={"vote": "against"})
    source = resolve_votes(against, [make_vote(A, "for"), make_vote(B, "against")], MEMBERS)
    assert get_outcomes(source) == [False, True, None]


@pytest.mark.parametrize(
    ("candidates", "expected"),
    [
        (
            [make_candidate(A, "新生党", has_lost=True), make_candidate(B, STUDY.party)],
            [True, False, None],
        ),
        ([make_candidate(A, "無所属"), make_candidate(B, STUDY.party)], [True, False, UNRESOLVED]),
        ([make_candidate(A, None, has_lost=True)], [UNRESOLVED, None, None]),
        ([make_candidate(A, "新生党", "架空2区", has_lost=True)], [True, UNRESOLVED, UNRESOLVED]),
        (
            [make_candidate(A, STUDY.party, has_lost=True), make_candidate(A, "新生党", "架空2区")],
            [False, None, None],
        ),
    ],
)
def test_resolve_defections_infers_nothing_beyond_the_candidacies(candidates, expected):
    assert (
        get_outcomes(resolve_defections(STUDY.party, candidates, MEMBERS, "the results"))
        == expected
    )


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [
                make_override(A, True),
                make_override(B, False),
                make_override(C, None),
                make_override("outsider", True),
            ],
            [True, False, None],
        ),
        ([make_override(A, True)], [True, UNRESOLVED, UNRESOLVED]),
        (
            [
                make_override(A, True),
                make_override(A, False),
                make_override(B, True),
                make_override(C, True),
            ],
            [UNRESOLVED, True, True],
        ),
        ([make_override(A, True, [A, B]), make_override(C, True)], [UNRESOLVED, UNRESOLVED, True]),
    ],
)
def test_overrides_must_resolve_every_member(rows, expected):
    assert get_outcomes(OutcomeSource(), rows) == expected


def test_override_replaces_vote_with_evidence_unless_its_cell_is_empty():
    source = resolve_votes(VOTE, [make_vote(A, "for"), make_vote(B, "against")], MEMBERS)
    rows = [make_override(A, None), make_override(B, True)]
    assert get_outcomes(source, rows) == [True, True, None]
    assert "overruling: voted against" in make_sample(source, rows).members[1]["evidence"]


def test_sample_without_minutes_lists_every_missing_input():
    no_speakers = Speakers(0, 5, 0.26, [], [], 0)
    minutes, votes, roll_call = make_sample(
        resolve_votes(VOTE, [], []), speakers=no_speakers
    ).missing_inputs
    assert "0 are held whole and 5 in part" in minutes
    assert "Reed-Smith" in votes
    assert "`kokkai fetch --from 1993-06-18 --until 1993-06-18`" in roll_call


def test_sample_reports_missing_control_instead_of_dropping_members():
    members = [MEMBERS[0] | {"electoral_strength": None}, *MEMBERS[1:]]
    rows = [make_override(A, True), make_override(B, False), make_override(C, True)]
    [message] = make_sample(
        OutcomeSource(), rows, replace(SPEAKERS, members=members)
    ).missing_inputs
    assert "electoral_strength for 1 of 3 members" in message
    assert "Reed-Smith" in message


def test_sample_without_party_speakers_lists_the_parties_that_spoke():
    [message] = make_sample(
        OutcomeSource(), speakers=replace(SPEAKERS, members=[], parties=["公明党"])
    ).missing_inputs
    assert "公明党" in message


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ("[studies.reform_1993]\nlast_day = 1993-06-30", "cannot predict"),
        ("[studies.reform_1993]\nhouse = 'upper'", "outcomes.csv"),
        ("[studies.reform_1993]\ncontrol = []", "Did you mean `controls`"),
        ("[studies.reform_1993.outcomes.rebel]\nleft_party_by = 1993-07-18", "not both"),
        ("[studies.reform_1993.outcomes.'../x']", "pattern"),
        ("[studies.mine]\nhouse = 'lower'", "studies.mine.party"),
    ],
)
def test_read_settings_rejects_invalid_study(tmp_path, toml, message):
    (tmp_path / "kokkai.toml").write_text(toml)
    with pytest.raises(UserError, match=message):
        read_settings(tmp_path / "kokkai.toml")
