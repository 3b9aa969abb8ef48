"""A member's outcome according to one source."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from python_assets.analyses.terms import Row

# Accepts three matching characters in four, or two in three.
_MIN_SIMILARITY = 0.65


@dataclass(frozen=True)
class MemberOutcome:
    evidence: str
    source: str | None = None
    """None if no source covers the member, which blocks the study until an override does."""
    has_acted: bool | None = None
    """None for a member who was absent or did not stand."""


@dataclass(frozen=True)
class OutcomeSource:
    outcomes: dict[str, MemberOutcome] = field(default_factory=dict)
    missing: str | None = None
    """The input to supply, if the source is absent or incomplete."""


def find_misspelling(member: Row, entries: Iterable[Row]) -> MemberOutcome | None:
    """Return an unresolved outcome if an unmatched name in `entries` resembles the member's."""
    unmatched = ["".join(entry["name"].split()) for entry in entries if not entry["legislator_ids"]]
    similar = get_close_matches(member["name"], unmatched, n=1, cutoff=_MIN_SIMILARITY)
    # A professional name may spell a part in kana: 森野あおば may be 森野青葉.
    similar += [
        name
        for name in unmatched
        if re.fullmatch(re.sub("[ぁ-ん]+", ".+", re.escape(name)), member["name"])
        and re.search("[^ぁ-ん]", name)
    ]
    return MemberOutcome(f"may be listed as {similar[0]}") if similar else None
