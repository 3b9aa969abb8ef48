-- The lower house's roster in the shape of int_election_winners. It has no dates of its own.
with elections as (
    select
        *,
        lead(election_date, 1, date '9999-01-01') over (order by number) as next_election_date
    from {{ ref('int_calendar_elections') }}
    where house = 'lower'
),

terms as (
    select
        * exclude (district),
        replace(split_part(district, '（', 1), '全県区', '1区') as district
    from {{ ref('stg_sugawara__lower_house_terms') }}
)

select
    'sugawara' as source,
    -- It knows how a seat was won better than the last table of results does.
    {{ election_source_rank("'asano'") }} - 0.5 as source_rank,
    terms.person_id as source_person_id,
    terms.name,
    terms.reading,
    elections.house,
    terms.election_number,
    terms.entry,
    terms.district,
    terms.party_label,
    terms.received_at,
    case
        when terms.district like '%ブロック' then 'closed_list'
        when terms.election_number <= 40 then 'sntv'
        else 'smd'
    end as tier,
    if(terms.entry = 'by_election', (
        select if(count(*) = 1, min(polls.election_date), null)
        from {{ ref('calendar_by_elections') }} as polls
        where
            polls.house = 'lower' and polls.district = terms.district
            and polls.election_date between elections.election_date and elections.next_election_date
    ), elections.election_date) as election_date
from terms
inner join elections on terms.election_number = elections.number
