with aliases as (
    select
        {{ display_name('spelling') }} as spelling,
        {{ display_name('name') }} as name,
        {{ normalise_name('spelling') }} as spelling_key,
        {{ normalise_name('name') }} as name_key,
        -- Unlike a working name, a misspelling has no kana.
        levenshtein(spelling_key, name_key) = 1
        and not regexp_matches(spelling_key, '\p{Hiragana}') as is_misspelling
    from {{ ref('legislator_aliases') }}
),

-- A name in the minutes is kept, unless misspelt. In a table, the seed's name replaces an alias.
sightings as (
    select
        sightings.*,
        if(
            sightings.source = 'minutes' and not aliases.is_misspelling,
            sightings.shown_name, coalesce(aliases.name, sightings.shown_name)
        ) as corrected_name
    from {{ ref('int_sighting_legislators') }} as sightings
    left join aliases on sightings.spelling = aliases.spelling_key
    where sightings.legislator_id is not null
),

counted as (
    select
        *,
        count(*) over (partition by legislator_id, corrected_name) as spelling_count
    from sightings
),

-- The minutes' latest spelling comes first, since users meet it in `speeches`. Of the tables'
-- spellings the most frequent comes first, since a misspelling is rarely repeated.
ranked as (
    select
        *,
        row_number() over (
            partition by legislator_id
            order by
                source = 'minutes' desc, if(source = 'minutes', 0, spelling_count) desc,
                seen_date desc, source = 'sugawara' desc, sighting_id asc
        ) as precedence
    from counted
),

spellings as (
    select
        sightings.legislator_id,
        unnest([sightings.shown_name, aliases.spelling, aliases.name]) as spelling
    from sightings
    left join aliases on sightings.name_key = aliases.name_key
),

spelling_lists as (
    select
        legislator_id,
        list(distinct spelling order by spelling) as spellings
    from spellings
    where spelling is not null
    group by legislator_id
),

seats as (
    select
        legislator_id,
        list(distinct house order by house) as houses
    from {{ ref('int_seats') }}
    group by legislator_id
),

former_ids as (
    select
        legislator_id,
        list(former_id order by former_id) filter (where not is_split) as merged_ids,
        list(former_id order by former_id) filter (where is_split) as split_from_ids
    from {{ ref('int_former_ids') }}
    group by legislator_id
),

people as (
    select
        legislator_id,
        arg_min(corrected_name, precedence) as name,
        arg_min(regexp_replace(reading, '[\s\p{Z}_]', '', 'g'), precedence) as reading,
        bool_or(is_shared_name) as has_namesake,
        bool_or(source <> 'minutes') as is_in_roster,
        min(seen_date) filter (where source = 'minutes') as first_speech_date,
        max(seen_date) filter (where source = 'minutes') as last_speech_date
    from ranked
    group by legislator_id
)

select
    people.legislator_id,
    people.name,
    people.reading,
    spelling_lists.spellings,
    coalesce(seats.houses, []) as houses,
    people.has_namesake,
    people.is_in_roster,
    people.first_speech_date,
    people.last_speech_date,
    coalesce(former_ids.merged_ids, []) as merged_ids,
    coalesce(former_ids.split_from_ids, []) as split_from_ids
from people
left join spelling_lists on people.legislator_id = spelling_lists.legislator_id
left join seats on people.legislator_id = seats.legislator_id
left join former_ids on people.legislator_id = former_ids.legislator_id
