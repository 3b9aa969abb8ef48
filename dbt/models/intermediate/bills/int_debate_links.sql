-- The one bill that each debate is about. Where two fit equally well, there is no link.
with candidates as (
    select
        *,
        is_decided_here or is_on_agenda as is_before_meeting,
        count(*) filter (where is_before_meeting) over (partition by speech_id) as n_before_meeting
    from {{ ref('int_debate_bill_candidates') }}
),

links as (
    select
        *,
        case
            when title_position is not null then 'title'
            when has_short_title then 'short_title'
            when n_before_meeting > 1 or not speaks_of_a_bill then null
            when is_on_agenda then 'agenda'
            -- A plenary also debates matters that the bill files do not list.
            when meeting_kind != 'plenary' then 'committee_record'
        end as link_method
    from candidates
),

best_links as (
    select *
    from links
    where link_method is not null
    qualify rank() over (
        partition by speech_id
        order by
            is_before_meeting desc,
            title_position asc nulls last,
            -- A short name means the bill that passed, not a rival with a similar title.
            is_counterproposal asc,
            if(link_method = 'title', title_length, n_shared_trigrams) desc,
            is_decided_here desc,
            -- The budget's three parts are debated as one, and the first stands for them.
            if(bill_kind = '予算', bill_number, null) asc nulls last
    ) = 1
)

select
    speech_id,
    bill_id,
    link_method
from best_links
qualify count(*) over (partition by speech_id) = 1
