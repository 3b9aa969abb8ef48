"""Fictional names. Surnames are composed of two parts, to avoid those of real politicians."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from python_assets.synthetic.phrases import PHRASES


@dataclass(frozen=True)
class Name:
    surname: str
    given: str
    reading: str

    @property
    def full(self) -> str:
        return self.surname + self.given


def generate_names(rng: Random) -> Iterator[Name]:
    """Yield names in random order, unique in both spelling and reading."""
    parts = [
        [entry.split(":") for entry in PHRASES["names"][part]]
        for part in ("surname_heads", "surname_tails", "given")
    ]
    combinations = list(product(*parts))
    rng.shuffle(combinations)
    readings = set()
    for head, tail, given in combinations:
        reading = head[1] + tail[1] + given[1]
        if reading not in readings:
            readings.add(reading)
            yield Name(head[0] + tail[0], given[0], reading)
