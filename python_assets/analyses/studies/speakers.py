"""The party's members who spoke in a study's meetings, with their mean score and controls."""

from dataclasses import dataclass
from typing import Any

from python_assets.analyses.terms import Row
from python_assets.settings import Settings
from python_assets.settings.studies import Study
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import DbtModel

# Only the studies' meetings, so that other new minutes do not change the cache key.
SPEAKER_INPUTS = (
    DbtModel(
        "meetings",
        "meeting_id, house, session, meeting_name, meeting_date, issue, is_complete",
        "list_contains(getvariable('meeting_names')::varchar[], meeting_name)",
    ),
    DbtModel(
        "speech_panel",
        "speech_id, meeting_id, legislator_id, house, speech_date, party, sentiment_score, "
        "seniority, electoral_strength",
        "is_in_analysis_sample and meeting_id in (select meeting_id from meetings)",
    ),
    DbtModel("legislators", "legislator_id, name"),
    DbtModel(
        "legislator_terms",
        "legislator_id, house, start_date, end_date, tier, district, electoral_strength",
    ),
)
_MEETINGS = """
    select * from meetings
    where house = ? and list_contains(?, meeting_name) and meeting_date between ? and ?
"""
# A meeting that is printed in two parts counts once, and is complete if both parts are.
_ISSUES = f"""
    select bool_and(is_complete) as is_complete from ({_MEETINGS})
    group by session, meeting_name, meeting_date, regexp_extract(issue, '.*号')
"""
_SPEECHES = f"select * from speech_panel semi join ({_MEETINGS}) using (meeting_id)"
_MEMBERS = f"""
    with spoken as (
        select
            legislator_id,
            any_value(house) as house,
            max(speech_date) as last_day,
            count(*) as n_speeches,
            avg(sentiment_score order by speech_id) as sentiment_score,
            arg_max(seniority, speech_date) as seniority,
            arg_max(electoral_strength, speech_date) as electoral_strength
        from ({_SPEECHES})
        where party = ?
        group by legislator_id
    )
    select spoken.* exclude (house, last_day), legislators.name, terms.district
    from spoken
    inner join legislators using (legislator_id)
    asof left join legislator_terms as terms
        on spoken.legislator_id = terms.legislator_id and spoken.house = terms.house
        and spoken.last_day >= terms.start_date
    order by spoken.legislator_id
"""
_PARTIES = f"""
    select party, count(*) as n, count(*) - count(legislator_id) as n_unnamed
    from ({_SPEECHES}) group by party order by n desc, party
"""
_SHARE_WITH_VOTES = """
    select coalesce(count(electoral_strength) / nullif(count(*), 0), 0) as share
    from legislator_terms
    where house = ? and ? between start_date and coalesce(end_date, 'infinity')
        and coalesce(tier, '') not like '%list'
"""


@dataclass(frozen=True)
class Speakers:
    n_meetings: int
    """Complete meetings only."""
    n_partial_meetings: int
    share_with_votes: float
    """Among all district members of the house on `last_day`, so it needs no minutes."""
    members: list[Row]
    """Empty if the minutes are incomplete, because the speakers would be a biased sample."""
    parties: list[str]
    n_unattributed: int


def get_meeting_variables(settings: Settings) -> dict[str, list[str]]:
    studies = (study for study in settings.studies.values() if study.enabled_outcomes)
    return {"meeting_names": [name for study in studies for name in study.meeting_names]}


def read_speakers(context: StepContext, study: Study) -> Speakers:
    bounds = (study.house, study.meeting_names, study.first_day, study.last_day)
    complete = [issue["is_complete"] for issue in query_rows(context, _ISSUES, *bounds)]
    [votes] = query_rows(context, _SHARE_WITH_VOTES, study.house, study.last_day)
    coverage = (complete.count(True), complete.count(False), votes["share"])
    if len(complete) < study.n_meetings or not all(complete):
        return Speakers(*coverage, members=[], parties=[], n_unattributed=0)
    parties = {row["party"]: row for row in query_rows(context, _PARTIES, *bounds)}
    return Speakers(
        *coverage,
        members=query_rows(context, _MEMBERS, *bounds, study.party),
        parties=list(filter(None, parties)),
        n_unattributed=parties.get(None, {}).get("n", 0)
        + parties.get(study.party, {}).get("n_unnamed", 0),
    )


def query_rows(context: StepContext, sql: str, *parameters: Any) -> list[Row]:
    with context.connect() as connection:
        cursor = connection.execute(sql, parameters)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
