-- Sitting upper-house members' win years in the shape of int_election_winners. A district and the
-- end of a term are given for the latest win only.
with elections as (
    select * from {{ ref('int_calendar_elections') }}
    where house = 'upper'
),

years as (
    select
        *,
        unnest(win_years) as win_year,
        generate_subscripts(win_years, 1) as place
    from {{ ref('stg_smartnews__upper_house_members') }}
),

wins as (
    select
        *,
        place = len(win_years) as is_latest,
        list_append(win_years, year(term_end_date)) as milestones,
        -- A win in an election year filled a vacancy if a full term began three years later.
        (win_year - 1947) % 3 <> 0 or coalesce(
            milestones[place + 1] - win_year < 6 and (
                is_latest
                or (milestones[place + 1] - win_year = 3 and milestones[place + 2] - win_year = 9)
            ), false
        ) as is_mid_term
    from years
    -- Of several editions, the one that has the win as the latest says most about it.
    qualify row_number() over (
        partition by coalesce(profile_url, name), place order by is_latest desc, as_of_date desc
    ) = 1
)

select
    'smartnews' as source,
    {{ election_source_rank("'asano'") }} + 1 as source_rank,
    wins.profile_url as source_person_id,
    wins.name,
    wins.reading,
    wins.received_at,
    elections.house,
    elections.number as election_number,
    case
        when not wins.is_mid_term then 'general'
        when not wins.is_latest then 'mid_term'
        when wins.district = '比例' then 'succession'
        else 'by_election'
    end as entry,
    case entry
        when 'general' then elections.election_date
        when 'succession' then list_poll.election_date
        when 'by_election' then by_election.election_date
    end as election_date,
    if(wins.is_mid_term, wins.win_year, null) as entry_year,
    if(wins.is_latest, wins.term_end_date + 1, null) as stated_until_date,
    if(wins.is_latest, wins.district, null) as district,
    if(wins.is_latest, if(wins.district = '比例', 'open_list', 'prefectural'), null) as tier,
    if(wins.win_count = len(wins.win_years), wins.place, null) as wins_to_date
from wins
left join {{ ref('calendar_by_elections') }} as by_election
    on
        by_election.house = 'upper' and wins.district = by_election.district
        and wins.win_year = year(by_election.election_date) and wins.is_latest and wins.is_mid_term
asof inner join elections
    on
        coalesce(by_election.election_date, make_date(wins.win_year, 12, 31))
        >= elections.election_date
left join elections as list_poll on year(wins.term_end_date) - 6 = year(list_poll.election_date)
