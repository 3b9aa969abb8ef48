with debates as (
    select
        debates.speech_id,
        debates.stance,
        speeches.session,
        speeches.house,
        speeches.speech_date,
        speeches.speaker_group,
        speeches.party
    from {{ ref('debates') }} as debates
    inner join {{ ref('input_attributed_speeches') }} as speeches
        on debates.speech_id = speeches.speech_id
),

links as (
    select * from {{ ref('int_debate_links') }}
),

stances as (
    select * from {{ ref('bill_stances') }}
)

select
    debates.speech_id,
    debates.session,
    debates.house,
    debates.speech_date,
    links.bill_id,
    links.link_method,
    debates.stance,
    stances.group_name as voting_group,
    stances.stance as group_stance,
    debates.stance = nullif(stances.stance, 'split') as agrees_with_vote
from debates
left join links on debates.speech_id = links.speech_id
-- Only lower-house votes are recorded, so an upper-house debate meets its party's vote there.
left join stances
    on
        links.bill_id = stances.bill_id
        and debates.session >= stances.session
        and (
            debates.speaker_group = stances.group_name
            or list_contains(stances.parties, debates.party)
        )
qualify row_number() over (
    partition by debates.speech_id
    order by
        stances.session desc,
        debates.speaker_group = stances.group_name desc,
        stances.group_name asc
) = 1
