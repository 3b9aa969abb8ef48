-- A member's consecutive speaking days under one party within one term, and each election.
select
    run_id,
    legislator_id,
    false as is_election,
    coalesce(override_party_id, party_id) as party_id,
    party_id as group_party_id,
    override_party_id is not null as is_overridden,
    election_party_id,
    list_distinct(flatten(list(distinct group_party_ids))) as group_party_ids,
    mode(group_name order by group_name) as group_name,
    min(speech_date) as first_date,
    max(speech_date) as last_date,
    count(distinct speech_date) as n_days,
    sum(n_speeches)::bigint as n_speeches
from {{ ref('int_party_run_days') }}
where run_id is not null
group by run_id, legislator_id, group_party_id, override_party_id, election_party_id

union all by name

select
    legislator_id,
    true as is_election,
    party_id,
    election_date as first_date,
    election_date as last_date
from {{ ref('int_election_parties') }}
