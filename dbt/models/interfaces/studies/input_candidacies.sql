with candidates as (
    select
        *,
        -- Reed and Smith write 無所属 (自民) for an independent who was close to a party.
        regexp_replace({{ fold_label('party_label') }}, '（.*', '') as label
    from {{ ref('int_election_dated_candidates') }}
    where not is_by_election and election_date is not null
),

labels as (
    select * from {{ ref('int_party_labels') }}
),

parties as (
    select * from {{ ref('party_history') }}
)

select
    candidates.house,
    candidates.election_date,
    candidates.district,
    candidates.name,
    candidates.party_label,
    parties.party,
    bool_or(candidates.outcome = 'lost') as has_lost
from candidates
left join labels
    on
        candidates.label = labels.label
        and candidates.election_date >= labels.start_date
        and candidates.election_date < labels.end_date
left join parties on labels.party_id = parties.party_id
group by all
