-- One row for each spell of a group name and each party in it. A lower source_rank wins.
with added as (
    select
        group_name,
        house,
        party,
        coalesce(start_date, date '0001-01-01') as start_date,
        coalesce(end_date, date '9999-12-31') as end_date
    from {{ ref('stg_overrides__groups') }}
),

shipped as (
    select
        *,
        unnest(string_split(party_ids, '|')) as party_id
    from {{ ref('group_history') }}
),

labels as (
    select * from {{ ref('int_party_labels') }}
)

select
    {{ fold_label('added.group_name') }} as group_key,
    added.house,
    greatest(added.start_date, labels.start_date) as start_date,
    least(added.end_date, labels.end_date) as end_date,
    -- A party that only the user knows goes by its name.
    coalesce(labels.party_id, added.party) as party_id,
    false as is_leading,
    1 as source_rank
from added
left join labels
    on
        {{ fold_label('added.party') }} = labels.label
        and added.start_date < labels.end_date
        and added.end_date > labels.start_date

union all

select
    {{ fold_label('group_name') }} as group_key,
    house,
    start_date,
    coalesce(end_date, date '9999-12-31') as end_date,
    party_id,
    coalesce(party_id = leading_party_id, false) as is_leading,
    2 as source_rank
from shipped

union all

-- A group that bears a party's full name is that party.
select
    label as group_key,
    null as house,
    start_date,
    end_date,
    party_id,
    false as is_leading,
    3 as source_rank
from labels
where is_full_name
