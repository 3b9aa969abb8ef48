-- The houses' lists of sitting members show late entrants who have not yet spoken.
with members as (
    select
        *,
        {{ normalise_name('name') }} as spelling
    from {{ ref('stg_houses__sitting_members') }}
)

select
    {{ hash_source_row('members') }} as sighting_id,
    'member_list' as source,
    {{ display_name('members.name') }} as shown_name,
    members.spelling,
    coalesce(aliases.name_key, members.spelling) as name_key,
    members.reading,
    {{ normalise_reading('members.reading') }} as reading_key,
    members.house,
    members.received_at,
    periods.election_number,
    members.as_of_date as seen_date,
    periods.start_date as from_date,
    periods.until_date,
    true as label_agrees,
    true as is_member
from members
asof inner join {{ ref('int_house_periods') }} as periods
    on members.house = periods.house and members.as_of_date >= periods.start_date
left join {{ ref('int_name_aliases') }} as aliases on members.spelling = aliases.spelling
