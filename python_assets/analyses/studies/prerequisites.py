"""Describes a study's missing inputs, each with the download or edit that supplies it."""

from collections.abc import Iterator
from datetime import date

from python_assets.analyses.regressions.designs import DESIGNS, STRENGTH
from python_assets.analyses.studies.outcomes.member_outcome import OutcomeSource
from python_assets.analyses.studies.outcomes.outcomes_file import FILE
from python_assets.analyses.studies.speakers import Speakers
from python_assets.analyses.terms import Row
from python_assets.settings.studies import Study

_DATA_SOURCES = {(design.house, design.tier): design.data_source for design in DESIGNS}
_FIRST_SMD_ELECTION = date(1996, 10, 20)
_MAX_NAMES = 5


def get_votes_source(house: str, day: date) -> str:
    """Return the data source with the votes of the members who sat on `day`."""
    lower_tier = "sntv" if day < _FIRST_SMD_ELECTION else "smd"
    return _DATA_SOURCES[house, "prefectural" if house == "upper" else lower_tier]


def count_without_terms(study: Study, members: list[Row]) -> int:
    return sum(any(member[term] is None for term in study.terms) for member in members)


def check_speakers(study: Study, speakers: Speakers) -> Iterator[str]:
    data_sources = {
        "sentiment_score": "the sentiment model, whose row in analysis_status says what it lacks",
        "seniority": _DATA_SOURCES[study.house, None],
        STRENGTH: get_votes_source(study.house, study.last_day),
    }
    total = len(speakers.members)
    if speakers.n_meetings < study.n_meetings or speakers.n_partial_meetings:
        yield (
            f"the whole minutes of {study.n_meetings} meetings of {', '.join(study.meeting_names)} "
            f"({speakers.n_meetings} are held whole and {speakers.n_partial_meetings} in part; "
            f"`kokkai fetch --from {study.first_day} --until {study.last_day}`)"
        )
        if STRENGTH in study.terms and 1 - speakers.share_with_votes > study.max_share_dropped:
            yield f"{STRENGTH}, from {data_sources[STRENGTH]}"
    elif not speakers.members:
        parties = ", ".join(speakers.parties) or "none"
        yield f"a `party` whose members spoke there ({parties}), which {study.party} is not"
    elif count_without_terms(study, speakers.members) / total > study.max_share_dropped:
        for term in study.terms:
            if count := sum(member[term] is None for member in speakers.members):
                yield f"{term} for {count} of {total} members, from {data_sources[term]}"


def check_outcomes(members: list[Row], source: OutcomeSource, has_overrides: bool) -> Iterator[str]:
    """Require a source for every member: dropping the rest could select on the outcome."""
    unresolved = [member for member in members if not member["source"]]
    if not members:
        yield from [source.missing] if source.missing and not has_overrides else []
    elif unresolved:
        examples = "; ".join(f"{m['name']}: {m['evidence']}" for m in unresolved[:_MAX_NAMES])
        requirement = (
            f"a row in {FILE} for each of the {len(unresolved)} members with no `source` in "
            f"study_members ({examples}{'; and more' * (len(unresolved) > _MAX_NAMES)})"
        )
        has_alternative = source.missing and FILE not in source.missing
        yield f"{source.missing}, or else {requirement}" if has_alternative else requirement
