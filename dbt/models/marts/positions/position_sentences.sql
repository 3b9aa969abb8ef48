with sentences as (
    select * from {{ source('computed', 'position_sentences') }}
),

speeches as (
    select * from {{ ref('input_topic_speeches') }}
),

methods as (
    select
        unnest(['pair', 'generated', 'text', 'text']) as scored_by,
        unnest(['pair', 'generated', 'text', 'combined']) as method
)

select
    sentences.topic,
    methods.method,
    sentences.legislator_id,
    sentences.side,
    sentences.rank,
    sentences.speech_id || '-' || sentences.sentence_order as sentence_id,
    sentences.speech_id,
    sentences.text,
    sentences.score,
    sentences.share_of_pull,
    speeches.in_office,
    speeches.speech_date,
    speeches.url
from sentences
inner join methods on sentences.method = methods.scored_by
inner join speeches on sentences.topic = speeches.topic and sentences.speech_id = speeches.speech_id
order by sentences.topic, methods.method, sentences.legislator_id, sentences.side, sentences.rank
