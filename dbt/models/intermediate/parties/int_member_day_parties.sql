-- The party that each member day's group gives, before it is checked.
with member_days as (
    select * from {{ ref('int_member_days') }}
),

statuses as (
    select * from {{ ref('int_group_statuses') }}
),

own_parties as (
    select * from {{ ref('int_own_parties') }}
),

candidates as (
    select
        member_days.*,
        statuses.party_id,
        statuses.party,
        statuses.government_status,
        case
            when not statuses.is_joint then 'group'
            when own_parties.party_id = statuses.party_id then 'own_party'
            when own_parties.party_id is null and statuses.is_leading then 'leading_party'
        end as party_source
    from member_days
    left join statuses
        on
            member_days.group_name = statuses.group_name
            and member_days.house = statuses.house
            and member_days.speech_date = statuses.on_date
    left join own_parties
        on
            member_days.legislator_id = own_parties.legislator_id
            and member_days.group_name = own_parties.group_name
            and member_days.house = own_parties.house
            and member_days.speech_date = own_parties.on_date
)

select
    legislator_id,
    speaker_group,
    house,
    session,
    speech_date,
    group_name,
    n_speeches,
    list(party_id) filter (where party_id is not null) as group_party_ids,
    min(party_id) filter (where party_source is not null) as party_id,
    min(party) filter (where party_source is not null) as party,
    min(party_source) as party_source,
    case
        when count(party_source) > 0
            then min(government_status) filter (where party_source is not null)
        when count(distinct government_status) = 1 then min(government_status)
    end as government_status
from candidates
group by legislator_id, speaker_group, house, session, speech_date, group_name, n_speeches
