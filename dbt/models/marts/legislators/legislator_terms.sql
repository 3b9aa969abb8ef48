with seats as (
    select * from {{ ref('int_seats') }}
),

numbers as (
    select * from {{ ref('int_term_numbers') }}
),

periods as (
    select * from {{ ref('int_house_periods') }}
)

select
    seats.legislator_id,
    seats.house,
    cast(seats.election_number as integer) as election_number,
    seats.election_date,
    seats.entry,
    seats.from_date as start_date,
    least(nullif(max(seats.until_date) over term, date '9999-01-01') - 1, periods.dissolved_on)
        as end_date,
    cast(numbers.term_number as integer) as term_number,
    numbers.term_number_basis,
    if(seats.house = 'lower', false, seats.is_three_year) as is_three_year_term,
    seats.tier,
    seats.district,
    seats.party_label,
    cast(seats.votes as double) as votes,
    cast(seats.valid_votes as double) as valid_votes,
    cast(seats.seats as integer) as seats,
    cast(seats.droop_quota as bigint) as droop_quota,
    cast(seats.electoral_strength as double) as electoral_strength,
    seats.source
from seats
inner join numbers on seats.seat_id = numbers.seat_id
left join periods on seats.house = periods.house and seats.election_number = periods.election_number
-- A list member who wins a by-election changes seats, not terms: the first seat stands for both.
window
    term as (
        partition by
            seats.legislator_id, seats.house,
            if(seats.house = 'lower', periods.start_date, seats.from_date)
    )
qualify
    row_number() over (term order by seats.from_date, seats.entry is distinct from 'general') = 1
