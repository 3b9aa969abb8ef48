-- One row for each election: the period until the next one, and how fully its winners are known.
with elections as (
    select * from {{ ref('int_calendar_elections') }}
),

winners as (
    select * from {{ ref('int_listed_seats') }}
),

listed as (
    select
        house,
        election_number,
        source,
        count(*) filter (where tier in ('sntv', 'smd', 'prefectural')) as districts,
        count(*) filter (where tier in ('closed_list', 'open_list', 'national')) as lists
    from winners
    -- A list of sitting members lacks whoever has left since.
    where entry = 'general' and source != 'smartnews'
    group by all
),

-- A user's own results, where a house has no other, are taken as the whole of each election.
sole_sources as (
    select house
    from winners
    group by house
    having bool_and(source = 'own')
),

coverage as (
    select
        listed.house,
        listed.election_number,
        sole_sources.house is not null as is_sole_source,
        max(listed.districts) as districts,
        max(listed.lists) as lists,
        listed.house = 'lower' and listed.election_number <= 40 as is_sntv
    from listed
    left join sole_sources on listed.house = sole_sources.house
    group by all
),

-- The bounds are a little under the fewest seats that each tier has had, to allow for a lost row.
covered as (
    select
        house,
        election_number,
        is_sole_source
        or districts >= case when is_sntv then 460 when house = 'lower' then 285 else 72 end
            as covers_districts,
        is_sole_source
        or is_sntv
        or lists >= if(house = 'lower', 172, 47) as covers_lists
    from coverage
),

periods as (
    select
        house,
        number as election_number,
        election_date,
        term_start_date as start_date,
        lead(term_start_date, 1, date '9999-01-01') over by_house as until_date,
        lead(term_start_date, if(house = 'upper', 2, 1), date '9999-01-01') over by_house
            as seat_until_date,
        lead(dissolution_date) over by_house as dissolved_on
    from elections
    window by_house as (partition by house order by number)
)

select
    periods.*,
    coalesce(covered.covers_districts, false) as covers_districts,
    coalesce(covered.covers_districts and covered.covers_lists, false) as is_complete
from periods
left join covered
    on periods.house = covered.house and periods.election_number = covered.election_number
