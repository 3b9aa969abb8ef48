with votes as (
    select
        bill_id,
        session,
        lower_vote_date as vote_date,
        groups_for,
        groups_against,
        unnest(list_distinct(groups_for || groups_against)) as group_name
    from {{ ref('bills') }}
),

group_parties as (
    select
        group_name,
        on_date,
        list(party order by is_leading desc, party asc) as parties
    from {{ ref('int_group_parties') }}
    where house = 'lower'
    group by all
)

select
    votes.bill_id,
    votes.session,
    votes.vote_date,
    votes.group_name,
    group_parties.parties,
    case
        when not list_contains(votes.groups_against, votes.group_name) then 'pro'
        when not list_contains(votes.groups_for, votes.group_name) then 'con'
        else 'split'
    end as stance
from votes
left join group_parties
    on votes.group_name = group_parties.group_name and votes.vote_date = group_parties.on_date
