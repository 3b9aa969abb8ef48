with topics as (
    select * from {{ source('computed', 'topics') }}
),

legislators as (
    select * from {{ ref('legislators') }}
),

known_as as (
    select
        legislator_id,
        unnest(spellings) as spelling,
        false as is_id
    from legislators
    union all
    select
        legislator_id,
        unnest(merged_ids || [legislator_id]) as spelling,
        true as is_id
    from legislators
),

anchors as (
    select
        topic,
        unnest(['against', 'for']) as side,
        unnest([anchor_against, anchor_for]) as anchor
    from topics
),

matched as (
    select
        anchors.topic,
        anchors.side,
        anchors.anchor,
        list_sort(list_distinct(list(known_as.legislator_id))) as candidates
    from anchors
    left join known_as
        on
            {{ normalise_name('anchors.anchor') }} = {{ normalise_name('known_as.spelling') }}
            -- A name's key drops final digits, which an ID needs.
            and (not known_as.is_id or anchors.anchor = known_as.spelling)
    group by anchors.topic, anchors.side, anchors.anchor
)

select
    *,
    case when len(candidates) = 1 then candidates[1] end as legislator_id
from matched
