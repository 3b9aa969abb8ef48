"""A study's members with their outcomes, and the inputs that are missing."""

from collections import defaultdict
from dataclasses import asdict, dataclass

from python_assets.analyses.studies import prerequisites
from python_assets.analyses.studies.outcomes import election, outcomes_file, roll_call
from python_assets.analyses.studies.outcomes.member_outcome import MemberOutcome, OutcomeSource
from python_assets.analyses.studies.speakers import Speakers, query_rows, read_speakers
from python_assets.analyses.terms import Row
from python_assets.core.logging import log
from python_assets.settings.studies import Outcome, Study
from python_assets.steps.context import StepContext


@dataclass(frozen=True)
class Sample:
    members: list[Row]
    counts: dict[str, int]
    missing_inputs: list[str]
    """Every missing input, so that one round of downloads is enough."""


def read_samples(context: StepContext) -> dict[tuple[str, str], Sample]:
    """Return the sample of each enabled outcome, by study name and outcome name."""
    studies = context.settings.studies
    overrides: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in query_rows(context, outcomes_file.ROWS):
        overrides[row["study"], row["outcome"]].append(row)
    for study_name, outcome_name in sorted(overrides):
        if study_name not in studies or outcome_name not in studies[study_name].outcomes:
            message = "%s: kokkai.toml has no study `%s` with an outcome `%s`."
            log.warning(message, outcomes_file.FILE, study_name, outcome_name)

    samples = {}
    for study_name, study in studies.items():
        if not study.enabled_outcomes:
            continue
        speakers = read_speakers(context, study)
        for outcome_name, outcome in study.enabled_outcomes.items():
            key = (study_name, outcome_name)
            source = _read_source(context, study, outcome, speakers.members)
            samples[key] = build_sample(study, speakers, source, overrides[key])
    return samples


def build_sample(
    study: Study, speakers: Speakers, source: OutcomeSource, overrides: list[Row]
) -> Sample:
    defaults = {m["legislator_id"]: MemberOutcome("in no source") for m in speakers.members}
    outcomes = outcomes_file.apply_overrides(defaults | source.outcomes, overrides)
    members = [member | asdict(outcomes[member["legislator_id"]]) for member in speakers.members]
    for member in members:
        member["is_in_model"] = all(member[key] is not None for key in ["has_acted", *study.terms])

    counts = {"meetings": speakers.n_meetings}
    if members:
        values = [member["has_acted"] for member in members]
        counts |= {
            "members": len(members),
            "acted": values.count(True),
            "did_not_act": values.count(False),
            "act_missing": values.count(None),
            "terms_missing": prerequisites.count_without_terms(study, members),
            "unattributed_speeches": speakers.n_unattributed,
        }
    missing = [
        *prerequisites.check_speakers(study, speakers),
        *prerequisites.check_outcomes(members, source, bool(overrides)),
    ]
    return Sample(members, counts, list(dict.fromkeys(missing)))


def _read_source(
    context: StepContext, study: Study, outcome: Outcome, members: list[Row]
) -> OutcomeSource:
    if outcome.roll_call:
        votes = query_rows(context, roll_call.VOTES, outcome.day)
        return roll_call.resolve_votes(outcome.roll_call, votes, members)
    if day := outcome.left_party_by:
        candidates = query_rows(context, election.CANDIDATES, study.house, day)
        source = prerequisites.get_votes_source(study.house, day)
        required = f"every candidate of the election of {day}, from {source}"
        return election.resolve_defections(study.party, candidates, members, required)
    return OutcomeSource(missing=f"each member's act, in {outcomes_file.FILE}")
