with appearances as (
    select * from {{ ref('int_appearance_speaker_days') }}
),

sightings as (
    select
        sightings.*,
        speaker_days.session_start_date
    from {{ ref('int_sighting_legislators') }} as sightings
    inner join {{ ref('int_speaker_days') }} as speaker_days
        on sightings.sighting_id = speaker_days.speaker_day_id
    where speaker_days.is_in_calendar
),

seats as (
    select
        seats.*,
        numbers.term_number,
        numbers.term_number_basis,
        -- A term's first half lasts until the next regular renewal of the upper house.
        periods.until_date as second_half_date
    from {{ ref('int_seats') }} as seats
    inner join {{ ref('int_term_numbers') }} as numbers on seats.seat_id = numbers.seat_id
    left join {{ ref('int_house_periods') }} as periods
        on seats.house = periods.house and seats.election_number = periods.election_number
),

-- Two seats fit where a member changed seats on an unknown day. What they disagree on is null.
seated as (
    select
        sightings.sighting_id,
        sightings.seen_date,
        sightings.session_start_date,
        if(count(*) = 1, min(seats.tier), null) as tier,
        if(count(*) = 1, min(seats.election_date), null) as election_date,
        if(count(*) = 1, min(seats.electoral_strength), null) as electoral_strength,
        min(seats.term_number_basis) as term_number_basis,
        list(distinct if(
            seats.house = 'lower',
            seats.term_number,
            2 * seats.term_number - cast(sightings.seen_date < seats.second_half_date as integer)
        )) as seniorities
    from sightings
    left join seats
        on
            sightings.legislator_id = seats.legislator_id
            and coalesce(sightings.house = seats.house, true)
            and sightings.seen_date >= seats.from_date and sightings.seen_date < seats.until_date
    group by all
)

select
    appearances.appearance_id,
    seated.tier,
    -- A first_seen count is only a lower bound. legislator_terms keeps it.
    cast(if(
        len(seated.seniorities) = 1 and seated.term_number_basis <> 'first_seen',
        seated.seniorities[1], null
    ) as integer) as seniority,
    if(len(seated.seniorities) = 1, seated.term_number_basis, null) as seniority_basis,
    (seated.seen_date - seated.election_date) / 365.25 as electoral_time,
    if(
        seated.seen_date >= seated.session_start_date,
        (seated.seen_date - seated.session_start_date) / (365.25 / 12),
        null
    ) as legislative_time,
    seated.electoral_strength
from appearances
inner join seated on appearances.speaker_day_id = seated.sighting_id
