-- Which of the member's terms in that house each seat is; null where earlier terms cannot be known.
with periods as (
    select * from {{ ref('int_known_periods') }}
),

seats as (
    select
        *,
        row_number() over career as place,
        lag(until_date) over career as previous_until,
        lag(tier, 1, tier) over career as previous_tier,
        lag(election_number, 1, 0) over career as previous_election
    from {{ ref('int_seats') }}
    window career as (
        partition by legislator_id, house order by from_date, entry is distinct from 'general'
    )
),

-- The elections since the member's previous seat, or since 1947, at which a win would go unseen.
gaps as (
    select
        seats.seat_id,
        max(periods.election_number) filter (
            where not coalesce(
                periods.covers_districts
                and seats.tier = 'prefectural' and seats.previous_tier = 'prefectural',
                false
            )
        ) as last_blind_election
    from seats
    inner join periods
        on
            seats.house = periods.house and seats.election_number > periods.election_number
            and coalesce(seats.previous_until <= periods.start_date, true)
    where not (periods.is_complete or periods.has_full_minutes)
    group by seats.seat_id
),

-- A stretch is a run of seats with no room for an unseen one between them.
stretches as (
    select
        seats.*,
        count(*) filter (
            where seats.place > 1 and (
                gaps.last_blind_election is not null
                or seats.election_number is null or seats.previous_election is null
            )
        ) over career as stretch,
        -- Changing seats within one lower house is not a further term.
        count(*) filter (
            where seats.house = 'upper' or seats.election_number <> seats.previous_election
        ) over career as n_seen,
        first(case
            when seats.election_number is null or seats.wins_to_date > 1 then null
            when gaps.seat_id is null then 'counted'
            -- With no roster, twelve years without a win are taken to mean none before.
            when
                seats.house = 'upper'
                and coalesce(gaps.last_blind_election, 0) < seats.election_number - 4
                then 'first_seen'
        end) over career as start_basis
    from seats
    left join gaps on seats.seat_id = gaps.seat_id
    window career as (partition by seats.legislator_id, seats.house order by seats.place)
),

counts as (
    select
        *,
        coalesce(
            wins_to_date,
            n_seen + arg_max(wins_to_date - n_seen, place) over (
                partition by legislator_id, house, stretch
            )
        ) as stated_number
    from stretches
)

select
    seat_id,
    case
        when election_number is null or is_unlisted then null
        when house = 'lower' and stretch = 0 and start_basis = 'counted' then 'counted'
        when stated_number > 0 then 'stated'
        when stretch = 0 then start_basis
    end as term_number_basis,
    case
        when term_number_basis = 'stated' then stated_number
        when term_number_basis is not null then n_seen
    end as term_number
from counts
