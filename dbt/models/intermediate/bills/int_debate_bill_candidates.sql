{#- What is left of a title, or of speech about it, without grammar and legal boilerplate:
    所得税法等の一部を改正する法律案 and 所得税法改正案 both give 所得税法. -#}
{% set boilerplate = 'に関する|一部|改正|法律|特別措置|承認を求める|締結|日本国?|政府|[ぁ-ん案等件及並、]' %}

-- The bills that a closing debate could be about, with the evidence for each.
with bills as (
    select
        *,
        {{ fold_label('title') }} as full_title,
        regexp_replace(full_title, '{{ boilerplate }}', '', 'g') as stem
    from {{ ref('bills') }}
),

debates as (
    select
        speeches.*,
        meetings.meeting_name
    from {{ ref('debates') }} as debates
    inner join {{ ref('input_attributed_speeches') }} as speeches
        on debates.speech_id = speeches.speech_id
    inner join {{ ref('meetings') }} as meetings on speeches.meeting_id = meetings.meeting_id
    where speeches.session in (select bills.session from bills)
),

-- A speaker names the bill by the end of the sentence that takes a side.
openings as (
    select
        debates.*,
        regexp_extract(
            {{ fold_label('left(texts.text, 800)') }}, '(?s)^(.*?代表)?.*?(賛成|反対)[^。]*'
        ) as opening,
        regexp_replace(opening, '{{ boilerplate }}', '', 'g') as opening_stem
    from debates
    inner join {{ ref('input_debate_texts') }} as texts on debates.speech_id = texts.speech_id
),

agendas as (
    select
        meeting_id,
        {{ fold_label('text') }} as agenda
    from {{ ref('int_meeting_headers') }}
    where meeting_id in (select debates.meeting_id from debates)
),

pairs as (
    select
        openings.*,
        bills.bill_id,
        bills.bill_kind,
        bills.bill_number,
        bills.full_title,
        bills.stem,
        bills.lower_result,
        if(openings.house = 'lower', bills.lower_committee, bills.upper_committee) as committee,
        case
            when openings.meeting_kind = 'plenary'
                then if(openings.house = 'lower', bills.lower_vote_date, bills.upper_vote_date)
            when starts_with(openings.meeting_name, committee)
                then if(
                    openings.house = 'lower', bills.lower_committee_date, bills.upper_committee_date
                )
        end as decision_date,
        -- A sitting can run past midnight.
        coalesce(decision_date - openings.speech_date in (0, 1), false) as is_decided_here,
        coalesce(contains(agendas.agenda, bills.full_title), false) as is_on_agenda,
        nullif(strpos(openings.opening, bills.full_title), 0) as title_position
    from openings
    inner join bills on openings.session = bills.session
    left join agendas on openings.meeting_id = agendas.meeting_id
)

select
    speech_id,
    meeting_kind,
    bill_id,
    bill_kind,
    bill_number,
    is_decided_here,
    is_on_agenda,
    title_position,
    length(full_title) as title_length,
    list_unique([
        substring(stem, place, 3)
        for place in range(1, length(stem) - 1)
        if contains(opening_stem, substring(stem, place, 3))
    ]) as n_shared_trigrams,
    -- Budgets are also named by their Western year.
    n_shared_trigrams >= 2
    or (length(stem) >= 3 and contains(opening_stem, stem))
    or (bill_kind = '予算' and contains(opening, '予算')) as has_short_title,
    coalesce(bill_kind in ('衆法', '参法') and lower_result = '否決', false) as is_counterproposal,
    regexp_matches(opening, '法律?案|[本原両]案|予算|条約|協定|承認') as speaks_of_a_bill
from pairs
where is_decided_here or is_on_agenda or title_position is not null
