with sightings as (
    select * from {{ ref('int_sighting_legislators') }}
    where legislator_id is null and reason <> 'not_a_member_by_override'
),

speaker_days as (
    select * from {{ ref('int_speaker_days') }}
),

legislators as (
    select list(legislator_id) as known_ids from {{ ref('legislators') }}
)

select
    speaker_days.speaker_name,
    speaker_days.meeting_house as house,
    speaker_days.label,
    speaker_days.speaker_group,
    speaker_days.role,
    sightings.reason,
    list_sort(list_intersect(sightings.candidates, legislators.known_ids)) as candidates,
    min(speaker_days.speech_date) as from_date,
    max(speaker_days.speech_date) as until_date,
    cast(sum(speaker_days.n_speeches) as bigint) as n_speeches,
    min(speaker_days.speaker_day_id) as example_speech_id
from sightings
inner join speaker_days on sightings.sighting_id = speaker_days.speaker_day_id
cross join legislators
group by all
