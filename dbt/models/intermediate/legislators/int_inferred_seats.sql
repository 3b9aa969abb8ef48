-- Seats that no source lists, shown by someone speaking, or being listed, as a member.
with sightings as (
    select * from {{ ref('int_sighting_legislators') }}
    where not is_win and legislator_id is not null
),

periods as (
    select * from {{ ref('int_known_periods') }}
),

lower_seats as (
    select
        sightings.legislator_id,
        sightings.house,
        sightings.election_number,
        -- Whom the full results lack came in later, on a day that is not known. Without results,
        -- only a speech too early for any by-election shows a win at the general election.
        if(
            not periods.is_complete and min(sightings.seen_date) < periods.election_date + 90,
            periods.election_date, null
        ) as election_date,
        if(sightings.election_number <= 40, 'sntv', null) as tier,
        periods.start_date as from_date,
        periods.until_date
    from sightings
    inner join periods
        on sightings.house = periods.house and sightings.election_number = periods.election_number
    anti join {{ ref('int_documented_seats') }} as listed
        on
            sightings.legislator_id = listed.legislator_id
            and sightings.house = listed.house
            and sightings.election_number = listed.election_number
    where sightings.house = 'lower'
    group by
        sightings.legislator_id, sightings.house, sightings.election_number, periods.is_complete,
        periods.election_date, periods.start_date, periods.until_date
),

upper_periods as (
    select
        runs.*,
        periods.start_date,
        periods.until_date,
        case
            when periods.election_number = 1 then 1
            else periods.election_number - (periods.election_number - runs.first_election) % 2
        end as seat_election
    from {{ ref('int_upper_house_runs') }} as runs
    inner join periods on periods.election_number between runs.first_period and runs.last_period
    where periods.house = 'upper'
),

upper_seats as (
    select
        upper_periods.legislator_id,
        'upper' as house,
        upper_periods.seat_election as election_number,
        if(
            polls.is_complete
            or (polls.covers_districts and upper_periods.neighbour_tier = 'prefectural')
            or (polls.has_full_minutes and polls.election_number < upper_periods.first_period),
            null, polls.election_date
        ) as election_date,
        coalesce(polls.start_date, min(upper_periods.start_date)) as from_date,
        if(
            upper_periods.seat_election > 1, polls.seat_until_date, max(upper_periods.until_date)
        ) as until_date,
        -- A 1947 member who stood again in 1950.
        if(upper_periods.seat_election = 1, upper_periods.first_election = 0, null) as is_three_year
    from upper_periods
    left join periods as polls
        on polls.house = 'upper' and upper_periods.seat_election = polls.election_number
    group by
        upper_periods.legislator_id, upper_periods.first_period, upper_periods.first_election,
        upper_periods.seat_election, upper_periods.neighbour_tier, polls.election_number,
        polls.election_date, polls.start_date, polls.seat_until_date, polls.is_complete,
        polls.covers_districts, polls.has_full_minutes
)

select * from lower_seats
union all by name
select * from upper_seats
