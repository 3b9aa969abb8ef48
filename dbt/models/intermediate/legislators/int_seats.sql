-- Every seat, listed or inferred. A seat ends early when its holder is known to have won another.
with unlisted as (
    select distinct legislator_id from {{ ref('int_roster_matches') }}
    where is_covered and not is_in_roster
),

seats as (
    select * from {{ ref('int_documented_seats') }}
    union all by name
    select
        inferred.* exclude (election_date),  -- noqa: RF02
        'inferred' as source,
        -- A name that the rosters should have, but lack, may be a listed member's other name.
        unlisted.legislator_id is not null as is_unlisted,
        if(is_unlisted, null, inferred.election_date) as election_date
    from {{ ref('int_inferred_seats') }} as inferred
    left join unlisted on inferred.legislator_id = unlisted.legislator_id
)

select
    * exclude (until_date),
    md5(concat_ws('/', legislator_id, house, from_date, entry)) as seat_id,
    least(until_date, min(started_by_date) over later_seats) as until_date
from seats
window later_seats as (
    partition by legislator_id order by from_date
    groups between 1 following and unbounded following
)
