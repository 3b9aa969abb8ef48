with speeches as (
    select * from {{ ref('input_attributed_speeches') }}
),

continuations as (
    select * from speeches
    where regexp_matches(label, '[（(][続續][）)]')
),

heads as (
    select speeches.*
    from speeches
    semi join continuations on speeches.meeting_id = continuations.meeting_id
    anti join continuations as others on speeches.speech_id = others.speech_id
)

select
    continuations.speech_id,
    arg_max(heads.speech_id, heads.speech_order) as head_speech_id
from continuations
inner join heads
    on
        continuations.meeting_id = heads.meeting_id
        and continuations.speaker_name = heads.speaker_name
        and continuations.speech_order > heads.speech_order
group by continuations.speech_id
