with topics as (
    select * from {{ source('computed', 'topics') }}
),

sentences as (
    select * from {{ current_rows(source('computed', 'topic_sentences')) }}
),

types as (
    select * from {{ current_rows(source('computed', 'sentence_types')) }}
),

topic_speeches as (
    select * from {{ ref('input_topic_speeches') }}
),

opinions as (
    select
        sentences.*,
        types.probability
    from sentences
    inner join types on sentences.sentence_hash = types.text_hash
    where types.label = '意見文'
)

select
    topic_speeches.speech_id || '-' || opinions.sentence_order as sentence_id,
    topic_speeches.speech_id,
    topic_speeches.topic,
    opinions.sentence as text,
    opinions.probability,
    topic_speeches.legislator_id,
    topic_speeches.role,
    topic_speeches.meeting_id,
    topic_speeches.speech_date,
    topic_speeches.url,
    opinions.sentence_hash as text_hash
from topic_speeches
inner join topics on topic_speeches.topic = topics.topic
inner join opinions on topic_speeches.text_hash = opinions.text_hash
where len(
    list_filter(topics.keywords, lambda word: contains(opinions.sentence, word))  -- noqa: RF02
) > 0
