-- The user's benchmarks and the built-in ones. A row with no topic counts for every topic.
with own as (
    select * from {{ source('reference', 'own_benchmarks') }}
),

topics as (
    select * from {{ source('computed', 'topics') }}
),

built_in as (
    -- The paper's sample is the lower house as it sat in May 2023.
    select
        'mielka_2023' as benchmark,
        topic,
        party_id as name,
        value,
        date '2023-05-31' as as_of_date,
        'lower' as house
    from {{ ref('mielka_2023') }}
    where topic in (select topics.topic from topics)

    union all by name

    select
        'topic_settings' as benchmark,
        topic,
        party_id as name,
        value
    from {{ source('computed', 'expert_positions') }}
),

all_rows as (
    select
        own.* exclude (topic),
        coalesce(own.topic, topics.topic) as topic
    from own
    left join topics on own.topic is null

    union all by name

    select * from built_in
    where benchmark not in (select own.benchmark from own)
)

select
    row_number() over (order by benchmark, topic, source_file, source_row, name) as row_id,
    *
from all_rows
