"""Four political blocs under real party and group names, so that the shipped seeds apply."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class PartyNamePeriod:
    """A bloc's party and group names from `start_date` on."""

    start_date: date
    party: str
    lower_group: str | None = None
    upper_group: str | None = None

    def get_group(self, house: str) -> str:
        return (self.lower_group if house == "lower" else self.upper_group) or self.party


@dataclass(frozen=True)
class Bloc:
    name_periods: tuple[PartyNamePeriod, ...]
    positions: dict[str, float]
    """The fictional mean position of its members on each topic, from 0 (against) to 1 (for)."""

    def get_period(self, day: date) -> PartyNamePeriod:
        return next(period for period in reversed(self.name_periods) if period.start_date <= day)


CONSERVATIVE = Bloc(
    (
        PartyNamePeriod(date.min, "日本自由党"),
        PartyNamePeriod(date(1948, 3, 15), "民主自由党"),
        PartyNamePeriod(date(1950, 3, 1), "自由党"),
        PartyNamePeriod(date(1955, 11, 15), "自由民主党"),
    ),
    {"defence": 0.82, "nuclear": 0.8},
)
CENTRE = Bloc(
    (PartyNamePeriod(date.min, "無所属"), PartyNamePeriod(date(1964, 11, 17), "公明党")),
    {"defence": 0.55, "nuclear": 0.45},
)
CENTRE_LEFT = Bloc(
    (
        PartyNamePeriod(date.min, "日本社会党"),
        PartyNamePeriod(date(1996, 9, 29), "民主党", upper_group="民主党・新緑風会"),
        PartyNamePeriod(date(2000, 6, 25), "民主党", "民主党・無所属クラブ", "民主党・新緑風会"),
        PartyNamePeriod(date(2016, 3, 27), "民進党"),
        PartyNamePeriod(date(2017, 10, 3), "立憲民主党"),
    ),
    {"defence": 0.33, "nuclear": 0.3},
)
LEFT = Bloc((PartyNamePeriod(date.min, "日本共産党"),), {"defence": 0.08, "nuclear": 0.08})

_SEAT_ORDER = (
    CONSERVATIVE, CENTRE_LEFT, CONSERVATIVE, LEFT,
    CONSERVATIVE, CENTRE_LEFT, CONSERVATIVE, CENTRE,
)  # fmt: skip


def get_winning_bloc(seat: int, day: date) -> Bloc:
    """Seats are safe, except that half of the conservative ones swing for 2009-12."""
    if seat % 4 == 2 and date(2007, 1, 1) <= day < date(2012, 1, 1):
        return CENTRE_LEFT
    return _SEAT_ORDER[seat % len(_SEAT_ORDER)]
