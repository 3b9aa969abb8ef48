"""Fictional members, their terms and their true traits."""

from dataclasses import dataclass
from datetime import date
from random import Random

from python_assets.synthetic.blocs import Bloc
from python_assets.synthetic.calendar import Election
from python_assets.synthetic.names import Name

# Under 24 years, so that no member from the irregular terms of 1947 sits when the minutes begin.
CAREER_YEARS = (9, 23)
ANCHOR_START_DATE = date(2003, 1, 1)

# Lower-house seat -> the anchor at one end of a topic's axis, from ANCHOR_START_DATE on.
_ANCHOR_SEATS = {
    0: ("defence", "for", Name("盾守", "剛志", "たてもりつよし")),
    3: ("defence", "against", Name("鳩羽", "和香", "はとばわか")),
    4: ("nuclear", "for", Name("灯台", "力也", "とうだいりきや")),
    11: ("nuclear", "against", Name("風車", "陽菜", "かざぐるまひな")),
}

ANCHORS: dict[str, dict[str, str]] = {}
"""Topic -> {"for": name, "against": name}. The same for every seed and size."""
for _topic, _side, _name in _ANCHOR_SEATS.values():
    ANCHORS.setdefault(_topic, {})[_side] = _name.full


@dataclass(frozen=True)
class Member:
    name: Name
    house: str
    bloc: Bloc
    retirement_year: int
    """The first year in which they no longer stand."""
    fixed_effect: float
    """Their fixed effect, in points of sentiment."""
    positions: dict[str, float]
    anchor_topic: str | None = None


@dataclass(frozen=True, eq=False)
class Term:
    member: Member
    election: Election
    number: int
    tier: str
    strength: float | None


def sample_member(rng: Random, name: Name, bloc: Bloc, election: Election) -> Member:
    return Member(
        name,
        election.house,
        bloc,
        retirement_year=election.day.year + rng.randint(*CAREER_YEARS),
        fixed_effect=rng.gauss(0, 4),
        positions={
            topic: min(1.0, max(0.0, rng.gauss(centre, 0.12)))
            for topic, centre in bloc.positions.items()
        },
    )


def create_anchor(seat: int, bloc: Bloc, election: Election) -> Member | None:
    """The anchor who wins `seat` at `election`, or None."""
    if election.house != "lower" or election.day < ANCHOR_START_DATE or seat not in _ANCHOR_SEATS:
        return None
    topic, side, name = _ANCHOR_SEATS[seat]
    positions = bloc.positions | {topic: float(side == "for")}
    return Member(name, "lower", bloc, date.max.year, 0.0, positions, anchor_topic=topic)
