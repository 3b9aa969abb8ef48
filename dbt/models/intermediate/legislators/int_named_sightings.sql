-- Each sighting under the name that its spellings share. A roster that covers a whole lower house
-- overrules the minutes, whose speaker field can hold the name of a member of another time.
with sightings as (
    select
        sightings.*,
        names.person_name
    from {{ ref('int_sightings') }} as sightings
    left join {{ ref('int_person_names') }} as names on sightings.name_key = names.name_key
),

winners as (
    select
        person_name,
        list(distinct election_number) filter (where house = 'lower') as lower_elections
    from sightings
    where is_win and person_name not in {{ listed_namesakes() }}
    group by person_name
),

-- The roster's last house may have had entrants after the last election that the roster lists.
rostered as (
    select
        periods.election_number,
        periods.election_number < max(periods.election_number) over () as is_closed,
        max(roster.election_date) as last_election_date
    from {{ ref('int_house_periods') }} as periods
    inner join {{ ref('int_lower_roster_seats') }} as roster
        on periods.election_number = roster.election_number
    where periods.house = 'lower' and periods.is_complete
    group by periods.election_number
)

select
    sightings.* exclude (is_member),  -- noqa: RF02
    coalesce(
        sightings.house = 'lower'
        and (rostered.is_closed or sightings.seen_date < rostered.last_election_date)
        and winners.person_name is not null
        and not list_contains(coalesce(winners.lower_elections, []), sightings.election_number),
        false
    ) as is_off_roster,
    sightings.is_member as is_named_as_member,
    sightings.is_member and not is_off_roster as is_member
from sightings
left join winners on sightings.person_name = winners.person_name
left join rostered on sightings.election_number = rostered.election_number
