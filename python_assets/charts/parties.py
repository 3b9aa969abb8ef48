"""Each party's colour and short English label, the same in every figure.

The key is the Japanese name, as in the tables' `party` column, so parties that had the same name
(民主党, 自由党) have the same style.
"""

import csv
from collections.abc import Iterable
from typing import Any, NamedTuple

from python_assets.core.installation import DBT_PROJECT


class PartyStyle(NamedTuple):
    label: str
    colour: str


with (DBT_PROJECT / "seeds" / "parties" / "party_styles.csv").open(encoding="utf-8") as _file:
    PARTY_STYLES = {
        row["party"]: PartyStyle(row["label"], row["colour"]) for row in csv.DictReader(_file)
    }
UNKNOWN_STYLE = PartyStyle("Unknown", "#d0d0d0")
# For parties with no row in party_styles.csv.
_FALLBACK_COLOURS = ("#4c78a8", "#f58518", "#54a24b", "#b279a2", "#e45756", "#72b7b2", "#9d755d")


def get_party_label(party: str | None) -> str:
    """The short English label, or `party` itself if it has none."""
    if not isinstance(party, str):
        return UNKNOWN_STYLE.label
    return PARTY_STYLES[party].label if party in PARTY_STYLES else party


def assign_party_colours(parties: Iterable[str | None]) -> dict[str, str]:
    """Label to colour for the parties in one figure, in the order of `PARTY_STYLES`."""
    parties = list(parties)
    names = {party for party in parties if isinstance(party, str)}
    colours = {style.label: style.colour for name, style in PARTY_STYLES.items() if name in names}
    for index, name in enumerate(sorted(names - PARTY_STYLES.keys())):
        colours[name] = _FALLBACK_COLOURS[index % len(_FALLBACK_COLOURS)]
    if not all(isinstance(party, str) for party in parties):
        colours[UNKNOWN_STYLE.label] = UNKNOWN_STYLE.colour
    return colours


def build_party_scale(parties: Iterable[str | None]) -> Any:
    """An Altair colour scale for a field whose values are the labels of `parties`."""
    import altair as alt

    colours = assign_party_colours(parties)
    return alt.Scale(domain=list(colours), range=list(colours.values()))
