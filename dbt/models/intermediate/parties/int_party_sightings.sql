-- Spans in which a person is known to have belonged to a party.
with member_days as (
    select * from {{ ref('int_member_days') }}
    where legislator_id is not null
),

statuses as (
    select * from {{ ref('int_group_statuses') }}
),

listed as (
    select * from {{ ref('junior_partner_members') }}
),

names as (
    select distinct
        legislator_id,
        speaker_name
    from member_days
)

select
    member_days.legislator_id,
    statuses.party_id,
    min(statuses.on_date) as first_date,
    max(statuses.on_date) as last_date
from member_days
inner join statuses
    on
        member_days.group_name = statuses.group_name
        and member_days.house = statuses.house
        and member_days.speech_date = statuses.on_date
where not statuses.is_joint
group by member_days.legislator_id, statuses.party_id, member_days.session

union

-- An election's label says nothing of the rest of the term.
select
    legislator_id,
    party_id,
    election_date as first_date,
    election_date as last_date
from {{ ref('int_election_parties') }}

union

select
    names.legislator_id,
    listed.party_id,
    listed.start_date as first_date,
    listed.end_date - 1 as last_date
from names
inner join listed
    on {{ normalise_name('names.speaker_name') }} = {{ normalise_name('listed.name') }}
