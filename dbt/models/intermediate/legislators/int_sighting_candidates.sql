-- The people whom each sighting may be, before the user's overrides. One candidate is a match.
with sightings as (
    select
        sightings.*,
        {{ sighting_clues('sightings') }} as clues,
        sightings.arrival_index = min(sightings.arrival_index)
        filter (where sightings.is_named_as_member)
            over (partition by sightings.person_name) as is_first_arrival
    from {{ ref('int_named_sightings') }} as sightings
),

namesakes as (
    select * from {{ ref('int_namesakes') }}
),

-- House and date rule people out. Among the rest, reading, district and party or group decide.
best_fits as (
    select
        sightings.sighting_id,
        namesakes.career_id,
        len(list_filter(
            sightings.clues,
            lambda clue: list_bool_or(
                list_transform(namesakes.marks, lambda mark: starts_with(clue, mark))  -- noqa: RF02
            )
        )) as fit
    from sightings
    inner join namesakes on sightings.person_name = namesakes.person_name
    where
        coalesce(sightings.house = namesakes.house, true)
        and sightings.seen_date >= namesakes.from_date
        and sightings.seen_date < namesakes.until_date
    qualify fit = max(fit) over (partition by sightings.sighting_id)
),

sole_fits as (
    select
        sighting_id,
        min(career_id) as career_id
    from best_fits
    group by sighting_id
    having count(distinct career_id) = 1
),

-- An ID is tied to the career's first imported sighting, so later data cannot give it to another
-- person. The name's plain ID is retired if the name's first sighting fits no single career.
found_ids as (
    select
        sole_fits.career_id,
        if(
            sightings.is_first_arrival,
            {{ legislator_id('sightings.person_name') }},
            {{ namesake_id('sightings') }}
        ) as legislator_id
    from sole_fits
    inner join sightings on sole_fits.sighting_id = sightings.sighting_id
    where sightings.is_named_as_member
    qualify
        row_number() over (partition by sole_fits.career_id order by sightings.arrival_index) = 1
),

careers as (
    select distinct
        namesakes.person_name,
        namesakes.career_id,
        coalesce(namesakes.legislator_id, found_ids.legislator_id, namesakes.career_id)
            as legislator_id
    from namesakes
    left join found_ids on namesakes.career_id = found_ids.career_id
),

chosen as (
    select
        best_fits.sighting_id,
        list(distinct careers.legislator_id order by careers.legislator_id) as candidates
    from best_fits
    inner join careers on best_fits.career_id = careers.career_id
    group by best_fits.sighting_id
),

bearers as (
    select
        person_name,
        list(distinct legislator_id order by legislator_id) as legislator_ids
    from careers
    group by person_name
)

select
    sightings.* exclude (clues),  -- noqa: RF02
    bearers.legislator_ids as bearer_ids,
    bearers.person_name is not null as is_shared_name,
    coalesce(
        chosen.candidates, bearers.legislator_ids, [{{ legislator_id('sightings.person_name') }}]
    ) as candidates,
    case
        when sightings.name_key is null then 'no_name'
        when not sightings.label_agrees then 'label_contradicts_speaker'
        when sightings.is_off_roster then 'not_sitting'
        when len(chosen.candidates) > 1 then 'ambiguous_namesakes'
        when is_shared_name and chosen.candidates is null then 'outside_known_careers'
    end as doubt
from sightings
left join chosen on sightings.sighting_id = chosen.sighting_id
left join bearers on sightings.person_name = bearers.person_name
