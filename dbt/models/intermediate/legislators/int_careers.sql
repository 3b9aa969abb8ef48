-- Sightings of members gathered into careers. A name with several careers belongs to namesakes.
with sightings as (
    select
        sightings.*,
        coalesce(previous.is_complete, false) as follows_full_results,
        coalesce(max(sightings.wins_to_date) over (
            partition by sightings.person_name, sightings.house, sightings.election_number
        ) > 1, false) as is_comeback,
        max(sightings.seen_date) over (
            partition by
                sightings.person_name, sightings.source,
                coalesce(sightings.source_person_id, sightings.sighting_id)
        ) as reach_date
    from {{ ref('int_named_sightings') }} as sightings
    left join {{ ref('int_house_periods') }} as previous
        on
            sightings.house = previous.house
            and sightings.election_number - 1 = previous.election_number
    where sightings.is_named_as_member
    -- The first import of a name got its ID. If a roster rules that speaker out, their career still
    -- counts, so that the ID cannot pass to a member of another era.
    qualify
        sightings.is_member
        or sightings.arrival_index = min(sightings.arrival_index)
            over (partition by sightings.person_name)
),

-- The best source that has a name twice in one house, under two IDs or at one election.
crowded as (
    select
        person_name,
        house,
        source,
        count(distinct source_person_id) > 1 as has_ids,
        count(distinct reading_key) > 1 as has_readings
    from sightings
    where is_win
    group by person_name, house, source
    having
        has_ids
        or count(*) filter (where entry = 'general')
        > count(distinct election_number) filter (where entry = 'general')
    qualify
        row_number() over (partition by person_name, house order by has_ids desc, source asc) = 1
),

spoken_holders as (
    select holders.*
    from {{ ref('int_namesakes_in_minutes') }} as holders
    anti join crowded on holders.person_name = crowded.person_name and holders.house = crowded.house
),

shared_names as (
    select person_name from crowded
    union
    select person_name from {{ ref('int_names_in_both_houses') }}
),

-- Thin minutes leave long silences, so within a house only results or a lifetime make a break.
breaks as (
    select
        *,
        not is_comeback
        and seen_date - max(reach_date) over earlier > 365 * if(
            follows_full_results or house <> last(house ignore nulls) over earlier, 25, 55
        ) as starts_era
    from sightings
    window earlier as (
        partition by person_name order by seen_date, sighting_id
        rows between unbounded preceding and 1 preceding
    )
),

parts as (
    select
        breaks.*,
        count(*) filter (where breaks.starts_era) over (
            partition by breaks.person_name order by breaks.seen_date, breaks.sighting_id
        ) as era,
        breaks.person_name in (
            select shared_names.person_name from shared_names
        ) as is_split_by_house,
        crowded.source as crowded_source,
        case
            when crowded.has_ids then breaks.source_person_id
            when crowded.has_readings then breaks.reading_key
            when crowded.source is not null then breaks.district
            else spoken_holders.holder
        end as holder
    from breaks
    left join crowded on breaks.person_name = crowded.person_name and breaks.house = crowded.house
    left join spoken_holders
        on
            breaks.person_name = spoken_holders.person_name and breaks.house = spoken_holders.house
            and spoken_holders.holder = if(
                spoken_holders.is_reading,
                {{ shorten_vowels('breaks.reading_key') }}, breaks.group_stem
            )
),

-- The minutes cannot date a holder's career, so each holder spans the era and the marks decide.
spans as (
    select
        *,
        bool_or(holder is not null and crowded_source is null) over whole_era as has_spoken_holders,
        min(from_date) over whole_era as era_from_date,
        max(until_date) over whole_era as era_until_date
    from parts
    window whole_era as (partition by person_name, era, if(is_split_by_house, house, null))
)

select
    parts.person_name,
    if(parts.is_split_by_house, parts.house, null) as own_house,
    parts.era,
    parts.holder,
    min(if(parts.has_spoken_holders, parts.era_from_date, parts.from_date)) as from_date,
    max(if(parts.has_spoken_holders, parts.era_until_date, parts.until_date)) as until_date,
    list_sort(list_distinct(flatten(
        list(distinct list_append({{ sighting_clues('parts') }}, parts.group_stem))
    ))) as marks
from spans as parts
where
    (parts.holder is not null or not parts.has_spoken_holders)
    and (parts.house is not null or not parts.is_split_by_house)
    and (
        parts.crowded_source is null
        or (parts.source = parts.crowded_source and parts.holder is not null)
    )
group by all
