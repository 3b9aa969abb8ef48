-- Upper-house winners who served three years: the lower half of each district in 1947, and the
-- last-placed winners where a poll also filled a vacancy in the other half of the house.
with wins as (
    select
        *,
        rank() over contest as place,
        count(votes) over (partition by source, election_number, tier, district) as n_counted
    from {{ ref('int_wins') }}
    where house = 'upper' and entry = 'general' and tier in ('prefectural', 'national')
    window contest as (partition by source, election_number, tier, district order by votes desc)
),

magnitudes as (
    select
        election_number,
        district,
        max(seats) as seats
    from wins
    group by all
)

select wins.win_id
from wins
left join magnitudes as earlier
    on wins.district = earlier.district and wins.election_number - 1 = earlier.election_number
left join magnitudes as later
    on wins.district = later.district and wins.election_number + 1 = later.election_number
where
    wins.n_counted = wins.seats and wins.place > case
        when wins.election_number = 1 then wins.seats / 2
        when wins.tier = 'national' then 50
        -- A seat that the district still has at the next poll was a reapportionment.
        when later.seats is not null
            then greatest(later.seats, if(wins.election_number = 2, null, earlier.seats))
    end
