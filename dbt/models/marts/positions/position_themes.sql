with themes as (
    select * from {{ source('computed', 'position_themes') }}
),

opinions as (
    select * from {{ ref('opinion_sentences') }}
)

select
    themes.*,
    opinions.text as example,
    opinions.url as example_url
from themes
left join opinions
    on themes.topic = opinions.topic and themes.example_sentence_id = opinions.sentence_id
