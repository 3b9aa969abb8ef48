select
    candidates.batch,
    candidates.speech_id,
    candidates.text
from {{ ref('int_debate_candidates') }} as candidates
semi join {{ ref('input_attributed_speeches') }} as speeches
    on
        candidates.speech_id = speeches.speech_id
        and candidates.batch = speeches.batch
        and speeches.role = 'member'
