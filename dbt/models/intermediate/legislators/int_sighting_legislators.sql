-- The last word on each sighting: a legislator, or the reason why there is none.
with sightings as (
    select * from {{ ref('int_sighting_candidates') }}
),

overrides as (
    select
        *,
        {{ normalise_name('speaker_name') }} as spelling
    from {{ ref('stg_overrides__speakers') }}
),

-- A win, or a speech under a group, shows that the person held a seat at the time.
seats as (
    select distinct
        candidates[1] as legislator_id,
        is_win as is_won,
        from_date,
        until_date
    from sightings
    where doubt is null and (source <> 'minutes' or party_label is not null)
),

-- A speaker with no group may be a private person with a member's name.
unseated as (
    select
        sightings.sighting_id,
        if(sightings.role = 'minister', 'minister_without_seat', 'not_sitting') as doubt
    from sightings
    left join {{ ref('int_house_periods') }} as periods
        on sightings.house = periods.house and sightings.election_number = periods.election_number
    left join seats on sightings.candidates[1] = seats.legislator_id
    where sightings.source = 'minutes' and sightings.party_label is null
    group by sightings.sighting_id, sightings.role, periods.is_complete
    having
        -- Ministers stay in office for a while after losing a seat.
        not coalesce(bool_or(
            sightings.seen_date >= seats.from_date and sightings.seen_date - 90 < seats.until_date
        ), false)
        and (sightings.role = 'minister' or (periods.is_complete and bool_or(seats.is_won)))
),

wins as (
    select
        *,
        candidates[1] as legislator_id
    from sightings
    where is_win and doubt is null
),

-- A seat ends by the by-election that fills it, or by its holder's win in the other house.
won_seats as (
    select
        wins.legislator_id,
        wins.house,
        min(wins.from_date) as from_date,
        max(wins.until_date) as until_date,
        least(min(wins.vacated_by_date), min(later_wins.seen_date)) as ended_by_date
    from wins
    left join wins as later_wins
        on
            wins.legislator_id = later_wins.legislator_id and wins.house <> later_wins.house
            and wins.entry = 'general' and wins.from_date < later_wins.from_date
    group by wins.legislator_id, wins.house, wins.election_number, wins.entry
),

departed as (
    select
        sightings.sighting_id,
        'not_sitting' as doubt
    from sightings
    inner join won_seats
        on
            sightings.candidates[1] = won_seats.legislator_id and sightings.house = won_seats.house
            and sightings.seen_date >= won_seats.from_date
            and sightings.seen_date < won_seats.until_date
    where sightings.source = 'minutes'
    group by sightings.sighting_id
    having bool_and(coalesce(sightings.seen_date >= won_seats.ended_by_date, false))
),

-- Nobody sits in both houses, so a speech amid their work in the other is not theirs.
stints as (
    select
        candidates[1] as legislator_id,
        house,
        min(seen_date) as first_date,
        max(seen_date) as last_date
    from sightings
    where doubt is null and (source = 'minutes' or entry = 'general')
    group by candidates[1], house, election_number
    having election_number is not null
),

misplaced as (
    select distinct
        sightings.sighting_id,
        'seated_in_other_house' as doubt
    from sightings
    inner join stints on sightings.candidates[1] = stints.legislator_id
    where
        sightings.source = 'minutes' and sightings.house <> stints.house
        and sightings.seen_date between stints.first_date and stints.last_date
),

-- An override moves the name's seats too, so that a renamed member keeps one run of terms.
overridden as (
    select
        sightings.sighting_id,
        min(overrides.legislator_id) as legislator_id,
        case
            when count(distinct coalesce(overrides.legislator_id, '')) > 1 then 'overrides_disagree'
            when min(overrides.legislator_id) is null then 'not_a_member_by_override'
            when
                not starts_with(min(overrides.legislator_id), 'user-')
                and min(overrides.legislator_id) not in (
                    select unnest(known.candidates) from sightings as known
                    where known.name_key is not null
                )
                then 'override_id_unknown'
        end as fault
    from sightings
    inner join overrides on sightings.spelling = overrides.spelling
    where
        (
            overrides.house is null
            or overrides.house = coalesce(sightings.meeting_house, sightings.house)
        )
        and sightings.seen_date between coalesce(overrides.from_date, sightings.seen_date)
        and coalesce(overrides.until_date, sightings.seen_date)
        and (not sightings.is_win or sightings.doubt is not null or not sightings.is_shared_name)
    group by sightings.sighting_id, sightings.is_win
    having not sightings.is_win or fault is null
)

select
    sightings.* exclude (doubt),  -- noqa: RF02
    if(
        overridden.sighting_id is null,
        coalesce(sightings.doubt, unseated.doubt, departed.doubt, misplaced.doubt),
        overridden.fault
    ) as reason,
    if(reason is null, coalesce(overridden.legislator_id, sightings.candidates[1]), null)
        as legislator_id
from sightings
left join unseated on sightings.sighting_id = unseated.sighting_id
left join departed on sightings.sighting_id = departed.sighting_id
left join misplaced on sightings.sighting_id = misplaced.sighting_id
left join overridden on sightings.sighting_id = overridden.sighting_id
