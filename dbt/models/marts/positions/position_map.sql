with points as (
    select * from {{ source('computed', 'position_map') }}
),

people as (
    select * from {{ ref('input_topic_people') }}
),

pairs as (
    select * from {{ ref('input_topic_pairs') }}
)

select
    points.topic,
    points.legislator_id,
    people.name,
    people.party,
    case
        when points.generated_side is not null then 'generated'
        when pairs.side is not null then 'pair'
    end as anchor_method,
    coalesce(points.generated_side, pairs.side) as anchor_side,
    points.x,
    points.y
from points
left join people on points.topic = people.topic and points.legislator_id = people.legislator_id
left join pairs on points.topic = pairs.topic and points.legislator_id = pairs.legislator_id
