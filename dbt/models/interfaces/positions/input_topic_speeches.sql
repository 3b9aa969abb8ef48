with topics as (
    select * from {{ source('computed', 'topics') }}
),

keyword_hits as (
    select * from {{ ref('int_keyword_hits') }}
),

speeches as (
    select * from {{ ref('input_attributed_speeches') }}
),

hits as (
    select distinct
        topics.topic,
        topics.roles,
        keyword_hits.speech_id,
        keyword_hits.batch,
        keyword_hits.url
    from keyword_hits
    inner join topics
        on
            keyword_hits.splitter_id = topics.splitter_id
            and list_contains(topics.keywords, keyword_hits.keyword)
)

select
    hits.topic,
    hits.speech_id,
    hits.batch,
    hits.url,
    speeches.text_hash,
    speeches.meeting_id,
    speeches.speech_date,
    speeches.is_complete,
    speeches.legislator_id,
    speeches.role,
    speeches.in_office,
    speeches.is_government
from hits
inner join speeches on hits.speech_id = speeches.speech_id and hits.batch = speeches.batch
left join {{ ref('int_speech_types') }} as matched on hits.speech_id = matched.speech_id
where
    speeches.legislator_id is not null
    and list_contains(hits.roles, speeches.role)
    and {{ is_type_analysed(get_speech_type('matched.speech_type', 'speeches.role'), 'positions') }}
    and (
        speeches.origin is distinct from 'search'
        or list_contains(speeches.search_topics, hits.topic)
    )
