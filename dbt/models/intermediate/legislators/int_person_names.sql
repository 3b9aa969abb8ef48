-- Each name key, and the one of its linked spellings from which the person's ID is made. That is
-- the first to be imported, so that neither a later roster nor a later meeting changes an ID.
with recursive links as (
    select * from {{ ref('int_working_name_links') }}
    union
    select * from {{ ref('int_respelling_links') }}
),

edges as (
    select
        name_key,
        other_key
    from links
    union
    select
        other_key as name_key,
        name_key as other_key
    from links
),

-- Format 1 stored no time for a table, and made the ID from the spelling of the minutes.
undated_tables as (
    select count(*) > 0 as is_present
    from {{ ref('int_sightings') }}
    where year(received_at) = 1
),

names as (
    select
        name_key,
        name_key in {{ listed_namesakes() }} as is_listed,
        min(arrival_index) filter (where source = 'minutes' and is_member) as first_speech_index,
        min(arrival_index) filter (where is_member) as first_member_index
    from {{ ref('int_sightings') }}
    where name_key is not null
    group by name_key
),

reachable as (
    select
        name_key,
        name_key as other_key
    from names
    union
    select
        reachable.name_key,
        edges.other_key
    from reachable
    inner join edges on reachable.other_key = edges.name_key
)

select
    reachable.name_key,
    first(
        names.name_key
        order by
            names.is_listed desc,
            if(undated_tables.is_present, names.first_speech_index, null) asc nulls last,
            names.first_member_index asc nulls last, names.name_key asc
    ) as person_name
from reachable
inner join names on reachable.other_key = names.name_key
cross join undated_tables
group by reachable.name_key
