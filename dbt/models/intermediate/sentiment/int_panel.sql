{{ config(materialized='view') }}

with speeches as (
    select * from {{ ref('input_attributed_speeches') }}
    where {{ is_in_panel() }}
),

scores as (
    select * from {{ ref('int_text_scores') }}
),

typed as (
    select
        speeches.*,
        {{ get_speech_type('matched.speech_type', 'speeches.role') }} as speech_type
    from speeches
    left join {{ ref('int_speech_types') }} as matched on speeches.speech_id = matched.speech_id
)

select
    typed.*,
    scores.score as sentiment_score,
    scores.model_id as sentiment_model_id,
    typed.speech_type = 'debate' as is_debate,
    typed.origin != 'search' and {{ is_type_analysed('typed.speech_type', 'sentiment') }}
        as is_in_analysis_sample
from typed
left join scores on typed.text_hash = scores.text_hash
-- A report to the plenary is a committee chair's, although its label is a plain name.
where typed.speech_type != 'report' or typed.meeting_kind is distinct from 'plenary'
