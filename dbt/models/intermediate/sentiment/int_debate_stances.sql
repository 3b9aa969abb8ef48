with declarations as (
    select declared.*
    from {{ ref('int_debate_declarations') }} as declared
    semi join {{ ref('input_debate_texts') }} as texts
        on declared.speech_id = texts.speech_id and declared.batch = texts.batch
),

-- "Against the bill, for our amendment" is two clauses, and the stance is that on the bill.
clauses as (
    select
        *,
        {{ has_unresolved_negation('declaration') }} as has_unresolved_negation,
        {{ extract_main_clauses('declaration') }} as main_declaration,
        {{ extract_main_clauses('closing') }} as main_closing
    from declarations
),

stances as (
    select
        speech_id,
        is_motion,
        coalesce(declaration, closing) is not null as is_declared,
        coalesce(regexp_matches(coalesce(declaration, closing), '賛成.*反対|反対.*賛成'), false)
            as is_split,
        case
            when {{ passes_paper_test('first_sentence') }} then {{ only_stance('first_sentence') }}
        end as paper_stance,
        case
            -- The declaration may mean the opposite of its stance word, so only the close is used.
            when has_unresolved_negation then {{ only_stance('main_closing') }}
            -- The stance is null if the declaration and the close disagree on the main bill.
            else coalesce(
                {{ only_stance('declaration') }},
                {{ only_stance('concat(main_declaration, main_closing)') }},
                case
                    when {{ only_stance('main_declaration') }} is null
                        then {{ only_stance('main_closing') }}
                end,
                case when declaration is null then {{ only_stance('closing') }} end
            )
        end as stance
    from clauses
)

-- A continuation rarely repeats its subject, so the speech that it continues takes precedence.
select
    stances.speech_id,
    case when stances.is_declared then coalesce(heads.stance, stances.stance) end as stance,
    stances.paper_stance,
    case when stances.paper_stance is not null then 'paper' else 'extended' end as rule,
    if(heads.is_declared, heads.is_motion, stances.is_motion or heads.is_motion is true)
        as is_motion,
    stances.is_split or heads.is_split is true as is_split,
    stances.is_declared
from stances
left join {{ ref('int_speech_continuations') }} as continuations
    on stances.speech_id = continuations.speech_id
left join stances as heads on continuations.head_speech_id = heads.speech_id
where stances.is_declared or stances.paper_stance is not null
