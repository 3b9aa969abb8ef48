with formulaic as (
    select matched.*
    from {{ ref('int_formulaic_speeches') }} as matched
    inner join {{ ref('input_attributed_speeches') }} as speeches
        on matched.speech_id = speeches.speech_id and matched.batch = speeches.batch
    where
        case matched.speech_type
            when 'debate' then speeches.role = 'member'
            when 'address' then speeches.role = 'minister'
            else speeches.role != 'witness'
        end
),

debates as (
    select * from {{ ref('int_debate_stances') }}
    where is_declared
),

own_types as (
    select
        coalesce(debates.speech_id, formulaic.speech_id) as speech_id,
        if(debates.speech_id is null, formulaic.speech_type, 'debate') as speech_type
    from formulaic
    full outer join debates on formulaic.speech_id = debates.speech_id
),

inherited_types as (
    select
        continuations.speech_id,
        own_types.speech_type
    from {{ ref('int_speech_continuations') }} as continuations
    inner join own_types on continuations.head_speech_id = own_types.speech_id
    anti join debates on continuations.speech_id = debates.speech_id
)

select
    coalesce(inherited_types.speech_id, own_types.speech_id) as speech_id,
    coalesce(inherited_types.speech_type, own_types.speech_type) as speech_type
from own_types
full outer join inherited_types on own_types.speech_id = inherited_types.speech_id
