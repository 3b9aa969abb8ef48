-- Unbroken runs of three-year periods in which the minutes show an upper-house member whom no
-- source lists. A run is cut into six-year terms only if one of its ends is known.
with sightings as (
    select * from {{ ref('int_sighting_legislators') }}
    where not is_win and legislator_id is not null
),

seats as (
    select * from {{ ref('int_documented_seats') }}
    where house = 'upper'
),

periods as (
    select * from {{ ref('int_known_periods') }}
    where house = 'upper'
),

unlisted as (
    select
        sightings.legislator_id,
        sightings.election_number,
        min(sightings.seen_date) as first_date,
        sightings.election_number - row_number() over (
            partition by sightings.legislator_id order by sightings.election_number
        ) as run
    from sightings
    anti join seats
        on
            sightings.legislator_id = seats.legislator_id
            and sightings.seen_date >= seats.from_date and sightings.seen_date < seats.until_date
    where sightings.house = 'upper' and sightings.election_number is not null
    group by sightings.legislator_id, sightings.election_number
),

runs as (
    select
        legislator_id,
        min(election_number) as first_period,
        max(election_number) as last_period,
        min(first_date) as first_date
    from unlisted
    group by legislator_id, run
),

ends as (
    select
        runs.*,
        coalesce(seat_after.tier, seat_before.tier) as neighbour_tier,
        seat_before.legislator_id is not null as follows_seat,
        seat_after.legislator_id is not null as precedes_seat,
        (runs.last_period - runs.first_period) % 2 = 0 as is_odd,
        -- Absent from the full minutes of the period before, and speaking within a year. A run that
        -- ends in mid-term may instead have begun in silence, or with a vacancy.
        coalesce(previous.has_full_minutes, false)
        and not (is_odd and coalesce(following.has_full_minutes, false))
        and runs.first_date < opening.start_date + 365
        and not exists (
            select 1 from sightings
            where
                sightings.legislator_id = runs.legislator_id and sightings.house is null
                and sightings.seen_date between previous.start_date + 90 and previous.until_date
        ) as is_newcomer
    from runs
    inner join periods as opening on runs.first_period = opening.election_number
    left join periods as previous on runs.first_period - 1 = previous.election_number
    left join periods as following on runs.last_period + 1 = following.election_number
    left join seats as seat_before
        on
            runs.legislator_id = seat_before.legislator_id
            and opening.start_date = seat_before.until_date
    left join seats as seat_after
        on
            runs.legislator_id = seat_after.legislator_id
            and runs.last_period + 1 = seat_after.election_number and seat_after.entry = 'general'
)

select distinct
    legislator_id,
    first_period,
    last_period,
    neighbour_tier,
    case
        when follows_seat and precedes_seat and is_odd then null
        when precedes_seat then first_period - cast(is_odd as integer)
        when follows_seat or is_newcomer then first_period
    end as first_election
from ends
