{{ config(materialized='view') }}

select
    speeches.*,
    hits.is_debate_hit,
    hits.search_topics,
    appearances.* exclude (appearances.appearance_key, appearances.n_speeches)
from {{ ref('int_speech_keys') }} as speeches
inner join {{ ref('int_attributed_appearances') }} as appearances
    on speeches.appearance_key = appearances.appearance_key
left join {{ ref('int_search_hits') }} as hits on speeches.speech_id = hits.speech_id
