with debates as (
    select * from {{ ref('debates') }}
),

speeches as (
    select * from {{ ref('input_attributed_speeches') }}
),

labels as (
    select
        'extended' as method,
        speech_id,
        stance,
        split
    from debates
    where not is_motion

    union all

    -- The paper's rule also labels questions that quote a stance, which `debates` omits.
    select
        'paper' as method,
        stances.speech_id,
        stances.paper_stance as stance,
        {{ split_by('stances.speech_id') }} as split
    from {{ ref('int_debate_stances') }} as stances
    inner join speeches on stances.speech_id = speeches.speech_id
    where
        stances.paper_stance is not null
        and speeches.is_debate_hit is not false
        and speeches.meeting_kind = 'standing'
        and year(speeches.speech_date) between 1955 and 2021
)

-- The party and its status are for the baselines and the confound tests; no model sees them.
select
    labels.*,
    speeches.party,
    speeches.is_government,
    speeches.session,
    year(speeches.speech_date) as year
from labels
inner join speeches on labels.speech_id = speeches.speech_id
