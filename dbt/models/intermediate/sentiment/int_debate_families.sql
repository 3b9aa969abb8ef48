with recursive texts as (
    select * from {{ ref('input_debate_texts') }}
),

-- A hit of another search is no training debate, and must not change a family's split.
stances as (
    select labelled.* from {{ ref('int_debate_stances') }} as labelled
    anti join {{ ref('int_search_hits') }} as hits
        on labelled.speech_id = hits.speech_id and not hits.is_debate_hit
    where labelled.stance is not null
),

all_clauses as (
    select distinct
        texts.speech_id,
        unnest(regexp_split_to_array(texts.text, '[、。\s　]+')) as clause
    from texts
    semi join stances on texts.speech_id = stances.speech_id
),

clauses as (
    select
        speech_id,
        clause,
        count(*) over (partition by speech_id) as n_clauses
    from all_clauses
    where length(clause) >= 12
    -- A clause in many debates is a set phrase, not a sign of copying.
    qualify count(*) over (partition by clause) <= 6
),

copies as (
    select
        one.speech_id,
        other.speech_id as copy_id
    from clauses as one
    inner join clauses as other on one.clause = other.clause and one.speech_id != other.speech_id
    group by one.speech_id, other.speech_id
    having count(*) >= greatest(2, 0.25 * min(least(one.n_clauses, other.n_clauses)))
),

reachable as (
    select
        speech_id,
        speech_id as relative_id
    from stances
    union distinct
    select
        reachable.speech_id,
        copies.copy_id as relative_id
    from reachable
    inner join copies on reachable.relative_id = copies.speech_id
)

select
    speech_id,
    min(relative_id) as family_id
from reachable
group by speech_id
