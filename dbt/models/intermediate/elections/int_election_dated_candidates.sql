with candidates as (
    select * from {{ ref('int_election_candidates') }}
),

elections as (
    select * from {{ ref('int_calendar_elections') }}
),

by_elections as (
    select * from {{ ref('calendar_by_elections') }}
),

-- A source names an election by its number, its day or its year; the calendar gives the rest.
dated as (
    select
        candidates.* exclude (election_number, election_date),
        elections.number as election_number,
        if(
            candidates.is_by_election,
            coalesce(candidates.election_date, by_elections.election_date),
            elections.election_date
        ) as election_date,
        coalesce(
            candidates.election_date::varchar, candidates.election_year::varchar
        ) as stated_date
    from candidates
    left join lateral (
        select calendar.*
        from elections as calendar
        where
            calendar.house = candidates.house and case
                when candidates.election_number is not null
                    then calendar.number = candidates.election_number
                when
                    candidates.is_by_election
                    then calendar.election_date <= candidates.election_date
                when candidates.election_date is not null
                    then calendar.election_date = candidates.election_date
                else year(calendar.election_date) = candidates.election_year
            end
        order by calendar.election_date desc
        limit 1
    ) as elections on true
    left join by_elections
        on
            candidates.is_by_election
            and candidates.house = by_elections.house
            and candidates.district = by_elections.district
            and candidates.election_year = year(by_elections.election_date)
)

-- A repeated row would be added to the district's total, so only its first copy is kept.
select
    *,
    count(*) over same_candidate as row_count
from dated
window
    same_candidate as (
        partition by
            source, house, stated_date, poll, is_by_election, tier, district,
            {{ display_name('name') }}, source_person_id, outcome, votes,
            if(votes is null, party_label, null)
        order by source_file, source_row
        rows between unbounded preceding and unbounded following
    )
qualify row_number() over same_candidate = 1
