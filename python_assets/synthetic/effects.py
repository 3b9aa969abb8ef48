"""The ground truth: a speech's covariates, and the sentiment that follows from them.

The covariates are computed here without the warehouse's SQL, so that tests can compare the two.
"""

from dataclasses import dataclass
from random import Random

from python_assets.synthetic.calendar import SittingDay, get_governing_parties
from python_assets.synthetic.members import Term

# Points of sentiment (0-100) for each unit, with the signs that Matsuo and Fukumoto expect.
TRUE_EFFECTS = {
    "government": {
        "seniority": 2.0,
        "electoral_time": 3.0,
        "legislative_time": -3.0,
        "electoral_strength": -20.0,
    },
    "opposition": {
        "seniority": -2.5,
        "electoral_time": -4.0,
        "legislative_time": 2.5,
        "electoral_strength": 25.0,
    },
}
BASELINES = {"government": 65.0, "opposition": 35.0}
NOISE_SD = 4.0
# A speech with these values has its side's baseline, so nearly all sentiments are within 0-100.
_REFERENCE_VALUES = {
    "seniority": 3.5,
    "electoral_time": 2.0,
    "legislative_time": 2.5,
    "electoral_strength": 0.95,
}
DAYS_IN_YEAR = 365.25


@dataclass(frozen=True)
class Truth:
    """A row of truth/speeches.parquet, without the fields that identify the speech."""

    party: str
    is_government: bool
    tier: str
    seniority: int
    electoral_time: float
    legislative_time: float
    electoral_strength: float | None
    sentiment: float


def sample_truth(rng: Random, term: Term, sitting: SittingDay) -> Truth:
    day, member = sitting.day, term.member
    party = member.bloc.get_period(day).party
    is_government = party in get_governing_parties(day)
    side = "government" if is_government else "opposition"
    seniority = term.number
    if member.house == "upper":
        in_first_half = (day - term.election.term_start).days < 3 * DAYS_IN_YEAR
        seniority = 2 * term.number - in_first_half
    years = (day - term.election.day).days / DAYS_IN_YEAR
    months = (day - sitting.session_start).days / (DAYS_IN_YEAR / 12)
    values = {
        "seniority": seniority,
        "electoral_time": years,
        "legislative_time": months,
        "electoral_strength": term.strength,
    }
    sentiment = BASELINES[side] + member.fixed_effect + rng.gauss(0, NOISE_SD)
    for name, value in values.items():
        if value is not None:
            sentiment += TRUE_EFFECTS[side][name] * (value - _REFERENCE_VALUES[name])
    sentiment = min(100.0, max(0.0, sentiment))
    return Truth(
        party, is_government, term.tier, seniority, years, months, term.strength, sentiment
    )
