with pairs as (
    select * from {{ ref('input_topic_anchors') }}
),

people as (
    select * from {{ ref('input_topic_people') }}
),

speeches as (
    select * from {{ source('computed', 'anchor_speeches') }}
)

select
    pairs.topic,
    'pair' as method,
    pairs.side,
    pairs.legislator_id,
    coalesce(people.name, pairs.anchor) as author,
    coalesce(people.n_sentences, 0) as n_sentences,
    people.share_in_office,
    null::varchar[] as speeches
from pairs
left join people on pairs.topic = people.topic and pairs.legislator_id = people.legislator_id
where pairs.anchor is not null

union all

select
    topic,
    'generated' as method,
    side,
    null as legislator_id,
    string_agg(distinct author, ', ' order by author) as author,
    sum(len(sentences))::bigint as n_sentences,
    null as share_in_office,
    list(text order by speech_number) as speeches
from speeches
group by topic, side
