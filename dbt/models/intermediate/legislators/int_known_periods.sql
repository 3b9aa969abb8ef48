-- The periods between elections, and whether the minutes name nearly everyone who sat in each.
-- The upper house has had 242 to 252 seats. It has no open roster, so its minutes stand in.
with speakers as (
    select
        election_number,
        count(distinct legislator_id) as n_speakers
    from {{ ref('int_sighting_legislators') }}
    where source = 'minutes' and house = 'upper'
    group by election_number
),

listed as (
    select
        periods.election_number,
        count(distinct entries.legislator_id) as n_members
    from {{ ref('int_house_periods') }} as periods
    inner join {{ ref('int_sighting_legislators') }} as entries
        on
            periods.house = entries.house and entries.source <> 'minutes'
            and periods.start_date >= entries.from_date and periods.start_date < entries.until_date
    where periods.house = 'upper'
    group by periods.election_number
)

select
    periods.*,
    coalesce(periods.house = 'upper' and speakers.n_speakers >= 230, false) as has_full_minutes,
    -- Whether rosters and results list the members who sat, and not only this election's winners.
    if(
        periods.house = 'lower',
        periods.is_complete,
        coalesce(listed.n_members >= 230, false) or (
            periods.is_complete and lag(periods.is_complete, 1, true)
                over (partition by periods.house order by periods.election_number)
        )
    ) as is_covered
from {{ ref('int_house_periods') }} as periods
left join speakers on periods.election_number = speakers.election_number
left join listed on periods.election_number = listed.election_number
