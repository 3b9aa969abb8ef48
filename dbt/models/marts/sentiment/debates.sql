with stances as (
    select * from {{ ref('int_debate_stances') }}
),

families as (
    select * from {{ ref('int_debate_families') }}
)

select
    stances.speech_id,
    stances.stance,
    stances.rule,
    {{ split_by('families.family_id') }} as split,
    stances.is_motion,
    stances.is_split,
    stances.paper_stance
from stances
inner join families on stances.speech_id = families.speech_id
