"""Simulate every election since 1947, under the electoral system in force at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from math import ceil
from random import Random

from python_assets.synthetic import calendar
from python_assets.synthetic.blocs import get_winning_bloc
from python_assets.synthetic.calendar import Election
from python_assets.synthetic.members import Member, Term, create_anchor, sample_member
from python_assets.synthetic.names import Name
from python_assets.synthetic.phrases import PHRASES

# The same range in every tier, so that a change of system does not shift a member's sentiment.
STRENGTH_RANGE = (0.7, 1.2)
LIST_TIERS = ("closed_list", "open_list")


@dataclass(frozen=True)
class District:
    tier: str
    name: str
    seats: range


@dataclass
class ElectionHistory:
    results: list[dict[str, object]] = field(default_factory=list)
    """One row per candidate, in the layout for custom election results."""
    winners: list[tuple[Election, list[Term]]] = field(default_factory=list)

    def list_active_terms(self, house: str, day: date) -> list[Term]:
        cohorts = [terms for e, terms in self.winners if e.house == house and e.term_start <= day]
        return cohorts[-1] if house == "lower" else cohorts[-2] + cohorts[-1]

    def list_members(self) -> list[Member]:
        return [term.member for _, terms in self.winners for term in terms if term.number == 1]


def simulate_elections(rng: Random, names: Iterator[Name], size: int) -> ElectionHistory:
    history = ElectionHistory()
    incumbents: dict[tuple[str, int, int], Term] = {}
    for election in calendar.list_elections():
        half = election.number % 2 if election.house == "upper" else 0
        terms = []
        for district in _list_districts(election, size):
            winner_votes, loser_votes = _simulate_votes(rng, district)
            valid_votes = None if district.tier in LIST_TIERS else sum(winner_votes + loser_votes)
            build_row = partial(_build_result_row, election, district, valid_votes)
            for seat, votes in zip(district.seats, winner_votes, strict=True):
                key = (election.house, half, seat)
                member, number = _choose_winner(rng, names, incumbents.get(key), seat, election)
                strength = None
                if valid_votes:
                    strength = votes / (valid_votes // (len(district.seats) + 1) + 1)
                incumbents[key] = Term(member, election, number, district.tier, strength)
                terms.append(incumbents[key])
                party = member.bloc.get_period(election.day).party
                history.results.append(build_row(member.name, party, votes, elected=1))
            for votes in loser_votes:
                history.results.append(build_row(next(names), "無所属", votes, elected=0))
        history.winners.append((election, terms))
    return history


def _list_districts(election: Election, size: int) -> list[District]:
    """A lower house of 40 x size seats, and an upper house that elects 16 x size at a time."""
    prefectures, year = PHRASES["names"]["prefectures"], election.day.year
    if election.house == "upper":
        tier = "national" if year <= 1980 else "closed_list" if year <= 1998 else "open_list"
        name = "全国区" if tier == "national" else "比例代表"
        return [
            District("prefectural", prefectures[n], range(2 * size * n, 2 * size * (n + 1)))
            for n in range(4)
        ] + [District(tier, name, range(8 * size, 16 * size))]
    names = [f"{prefecture}{n + 1}区" for n in range(32 * size) for prefecture in prefectures]
    if year <= 1993:
        return [District("sntv", names[n], range(4 * n, 4 * n + 4)) for n in range(10 * size)]
    return [District("smd", names[n], range(n, n + 1)) for n in range(32 * size)] + [
        District("closed_list", "東北", range(32 * size, 40 * size))
    ]


def _simulate_votes(rng: Random, district: District) -> tuple[list[int], list[int]]:
    """The winners' votes, and the votes of enough losers to account for the remainder."""
    seat_count, quota = len(district.seats), rng.randint(60_000, 120_000)
    while True:
        winner_votes = [round(quota * rng.uniform(*STRENGTH_RANGE)) for _ in range(seat_count)]
        remainder = quota * (seat_count + 1) - sum(winner_votes)
        if remainder > quota // 10:
            break
    if district.tier in LIST_TIERS:
        return winner_votes, []
    loser_count = ceil(remainder / (0.9 * min(winner_votes)))
    return winner_votes, [remainder // loser_count - index for index in range(loser_count)]


def _choose_winner(
    rng: Random, names: Iterator[Name], previous: Term | None, seat: int, election: Election
) -> tuple[Member, int]:
    """The member who wins the seat, and their term number."""
    bloc = get_winning_bloc(seat, election.day)
    anchor = create_anchor(seat, bloc, election)
    if anchor and not (previous and previous.member.anchor_topic):
        return anchor, 1
    year = election.day.year
    if previous and previous.member.bloc is bloc and year < previous.member.retirement_year:
        return previous.member, previous.number + 1
    return sample_member(rng, next(names), bloc, election), 1


def _build_result_row(
    election: Election,
    district: District,
    valid_votes: int | None,
    name: Name,
    party: str,
    votes: int,
    elected: int,
) -> dict[str, object]:
    return {
        "house": election.house,
        "election_date": election.day,
        "tier": district.tier,
        "district": district.name,
        "seats": len(district.seats),
        "name": name.full,
        "reading": name.reading,
        "party": party,
        "votes": None if district.tier == "closed_list" else votes,
        "valid_votes": valid_votes,
        "elected": elected,
    }
