{{ config(severity='warn') }}

select count(*) || ' speeches, such as ' || min(speech_id) as unused_hits
from {{ ref('int_search_hits') }}
where not is_debate_hit and len(search_topics) = 0
having count(*) > 0
