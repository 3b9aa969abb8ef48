-- Each source's seats with name keys, and with the widest dates that the seat can have had.
with winners as (
    select * from {{ ref('int_listed_seats') }}
),

periods as (
    select * from {{ ref('int_house_periods') }}
),

aliases as (
    select * from {{ ref('int_name_aliases') }}
),

spellings as (
    select
        name,
        {{ display_name('name') }} as shown_name,
        {{ normalise_name('name') }} as spelling
    from winners
    group by name
),

by_elections as (
    select
        house,
        district,
        election_date,
        stated_until_date,
        false as is_from_calendar
    from winners
    where entry = 'by_election'
    union all by name
    select
        house,
        district,
        election_date,
        true as is_from_calendar
    from {{ ref('calendar_by_elections') }}
)

select
    winners.* exclude (name),  -- noqa: RF02
    {{ hash_source_row('winners') }} as win_id,
    spellings.shown_name,
    spellings.spelling,
    coalesce(aliases.name_key, spellings.spelling) as name_key,
    {{ normalise_reading('winners.reading') }} as reading_key,
    case
        when winners.entry = 'general' then periods.start_date
        when winners.entry = 'by_election' then winners.election_date
    end as exact_start_date,
    coalesce(exact_start_date, make_date(winners.entry_year, 1, 1), periods.start_date)
        as from_date,
    coalesce(exact_start_date, make_date(winners.entry_year + 1, 1, 1)) as started_by_date,
    coalesce(winners.stated_until_date, periods.seat_until_date) as until_date,
    -- A by-election shows that a district's only seat was vacant. An upper-house district has a
    -- seat in each half of the house, so the ends of the two terms must also agree.
    (
        select min(by_elections.election_date) from by_elections
        where
            by_elections.house = winners.house and by_elections.district = winners.district
            and by_elections.election_date
            > if(winners.entry = 'general', periods.start_date, winners.election_date)
            and by_elections.election_date < periods.seat_until_date
            -- A user's own results may be of a generated parliament, and list their by-elections.
            and not (by_elections.is_from_calendar and winners.source = 'own')
            and (
                winners.tier = 'smd' or (
                    winners.tier = 'prefectural' and winners.entry = 'general' and winners.seats = 1
                    and year(by_elections.stated_until_date) = year(periods.start_date) + 6
                )
            )
    ) as vacated_by_date
from winners
inner join spellings on winners.name = spellings.name
inner join periods
    on winners.house = periods.house and winners.election_number = periods.election_number
left join aliases on spellings.spelling = aliases.spelling
