with appearances as (
    select
        appearances.*,
        roles.role,
        legislators.legislator_id
    from {{ ref('int_appearances') }} as appearances
    inner join {{ ref('int_appearance_roles') }} as roles
        on appearances.appearance_id = roles.appearance_id
    left join {{ ref('int_appearance_legislators') }} as legislators
        on appearances.appearance_id = legislators.appearance_id
),

member_days as (
    select * from {{ ref('int_party_run_days') }}
),

parties as (
    select * from {{ ref('party_history') }}
),

replacements as (
    select distinct
        member_days.run_id,
        member_days.speech_date as on_date,
        coalesce(member_days.override_party_id, corrections.party_id) as party_id,
        coalesce(parties.party, member_days.override_party_id) as party,
        parties.kind,
        if(member_days.override_party_id is null, 'corrected', 'override') as party_source
    from member_days
    left join {{ ref('int_party_corrections') }} as corrections
        on member_days.run_id = corrections.run_id
    left join parties
        on coalesce(member_days.override_party_id, corrections.party_id) = parties.party_id
    where member_days.override_party_id is not null or corrections.party_id is not null
),

replaced as (
    {{ add_listed_status('replacements') }}
),

choices as (
    select
        member_days.legislator_id,
        member_days.speaker_group,
        member_days.house,
        member_days.session,
        member_days.speech_date,
        coalesce(replaced.party_id, member_days.party_id) as party_id,
        coalesce(replaced.party, member_days.party) as party,
        coalesce(replaced.party_source, member_days.party_source) as party_source,
        case
            -- The coalition may have changed in a session that the calendar does not reach.
            when calendar.session is null then null
            when replaced.party_id is null then member_days.government_status
            when replaced.listed_status is not null then replaced.listed_status
            when replaced.kind is distinct from 'unaligned' then 'opposition'
        end as party_status
    from member_days
    left join replaced
        on member_days.run_id = replaced.run_id and member_days.speech_date = replaced.on_date
    left join {{ ref('int_calendar_sessions') }} as calendar
        on member_days.session = calendar.session
)

select
    appearances.appearance_id,
    choices.party_id,
    choices.party,
    -- A party that only the user knows is its own family.
    coalesce(parties.party_family, choices.party_id) as party_family,
    choices.party_source,
    -- Ministers speak for the cabinet whatever their party, and need not have one.
    if(appearances.role = 'minister', 'cabinet', choices.party_status) as government_status,
    government_status != 'opposition' as is_government
from appearances
left join choices
    on
        appearances.role not in ('official', 'witness', 'staff')
        and appearances.legislator_id is not distinct from choices.legislator_id
        and appearances.speaker_group is not distinct from choices.speaker_group
        and appearances.house = choices.house
        and appearances.session = choices.session
        and appearances.speech_date = choices.speech_date
left join parties on choices.party_id = parties.party_id
