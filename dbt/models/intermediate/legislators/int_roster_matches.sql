-- For each speaker's day, whether a roster lists the seat, and whether it covers the day.
with sightings as (
    select * from {{ ref('int_sighting_legislators') }}
    where legislator_id is not null
),

entries as (
    select distinct
        legislator_id,
        house,
        from_date,
        until_date
    from sightings
    where source <> 'minutes'
),

-- A minister's house is null, so both houses must be covered.
spoken as (
    select
        sightings.sighting_id,
        sightings.legislator_id,
        sightings.house,
        sightings.seen_date,
        coalesce(bool_and(periods.is_covered and speaker_days.is_in_calendar), false) as is_covered
    from sightings
    inner join {{ ref('int_speaker_days') }} as speaker_days
        on sightings.sighting_id = speaker_days.speaker_day_id
    left join {{ ref('int_known_periods') }} as periods
        on
            coalesce(sightings.house = periods.house, true)
            and sightings.seen_date >= periods.start_date
            and sightings.seen_date < periods.until_date
    group by all
)

select
    spoken.sighting_id as speaker_day_id,
    spoken.legislator_id,
    spoken.is_covered,
    count(entries.legislator_id) > 0 as is_in_roster,
    coalesce(bool_or(
        coalesce(spoken.house = entries.house, true) and spoken.seen_date >= entries.from_date
        -- Ministers stay in office for a while after losing a seat.
        and spoken.seen_date - if(spoken.house is null, 90, 0) < entries.until_date
    ), false) as has_roster_entry
from spoken
left join entries on spoken.legislator_id = entries.legislator_id
group by all
