{{ config(materialized='incremental', incremental_strategy='append') }}

{% set as_a_debate %}(賛成|反対).{0,40}討論(を?(一括して)?(行|いた|致|し|申|させ|する|述|試)|とい|とさ|に入|で)|討論.{0,40}(賛成|反対)の(意|立場)|代表.*(賛成|反対).{0,8}[のを](意|立場|理由|表明){% endset %}
{% set as_a_report %}ました$|採決の結果|討論、採決{% endset %}
{#- Another person's stance, or one of an earlier day. #}
{% set as_a_quotation %}(賛成|反対)[^、]{0,12}(討論|意見?|表明)[をが]?(され[たてま]|なさ[っつい]|行われ|述べられ|表され|(行っ|し|述べ)(た[^い]|て[いお])|(行い|いたし|し|あり)ました|の中で|で(は|も|述べ|おっしゃ|言))|(賛成|反対).{0,20}とおっしゃ{% endset %}
{% set as_a_close %}([^。、]*(賛成|反対)(の?討論)?(と?し)?、)*[^。、]*(賛成|反対)の?(立場(から|で)?と?の?)?討論(を終|と(いた|致|し|させ)|に[か代]え){% endset %}
{#- "We do not oppose the aim, but oppose the bill" has one stance. #}
{% set as_a_concession %}(?:趣旨|目的|理念|方向性?|自体|そのもの)(?:について|に)?は?(?:賛成|反対)(.*(?:賛成|反対)){% endset %}

with texts as (
    select * from {{ ref('int_debate_candidates') }}
    {% if is_incremental() %}
        where batch not in (select done.batch from {{ this }} as done)
    {% endif %}
),

candidates as (
    select
        batch,
        speech_id,
        text,
        {{ extract_spoken_words('text') }} as words
    from texts
),

ends as (
    select
        batch,
        speech_id,
        -- For the paper's rule, which reads heckles and negations as they are printed.
        translate(split_part(regexp_replace(text, '〔[^〔〕]*〕', '', 'g'), '。', 1), '贊對', '賛対')
            as first_sentence,
        -- Greetings, condolences and protests can come before the declaration.
        string_split(
            {{ resolve_negations("array_to_string(string_split(words, '。')[1:8], '。')") }}, '。'
        ) as opening,
        {{ resolve_negations('right(words, 120)') }} as ending,
        regexp_matches(words, '不信任|(信任|問責|解任|懲罰)の?(決議|動議|案)') as mentions_a_motion
    from candidates
),

declared as (
    select
        batch,
        speech_id,
        first_sentence,
        array_to_string(opening[1:3], '。') as start,
        ending,
        mentions_a_motion,
        list_filter(
            opening,
            lambda sentence: (
                regexp_matches(sentence, '{{ as_a_debate }}')
                or (sentence = opening[1] and {{ passes_paper_test('sentence') }})
            )
            and not regexp_matches(
                sentence, '{{ get_question_pattern() }}|{{ as_a_report }}|{{ as_a_quotation }}'
            )
        )[1] as declaration,
        nullif(regexp_extract(ending, '{{ as_a_close }}'), '') as closing,
        regexp_matches({{ extract_last_sentence('ending') }}, '{{ get_question_pattern() }}')
            as ends_with_question
    from ends
)

select
    batch,
    speech_id,
    first_sentence,
    -- A question may also open "for my party, in favour", but it does not call itself a debate.
    regexp_replace(
        case
            when regexp_matches(declaration, '討論[^、]{0,20}ます$') then declaration
            when ends_with_question and not contains(ending, '討論') then null
            when contains(declaration || start || ending, '討論') then declaration
            when
                contains(start, declaration)
                and not regexp_matches(start || ending, '{{ get_question_pattern() }}')
                then declaration
        end,
        '{{ as_a_concession }}',
        '\1'
    ) as declaration,
    case when not ends_with_question then closing end as closing,
    regexp_matches(concat(start, declaration), '信任|問責|解任|懲罰')
    or (declaration is null and mentions_a_motion) as is_motion
from declared
