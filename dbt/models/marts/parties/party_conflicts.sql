with runs as (
    select
        runs.*,
        corrections.party_id as corrected_party_id
    from {{ ref('int_party_runs') }} as runs
    left join {{ ref('int_party_corrections') }} as corrections on runs.run_id = corrections.run_id
),

descent as (
    select * from {{ ref('int_party_descent') }}
),

-- The nearest evidence on each side of a run. A corrected run is no evidence.
neighbours as (
    select
        *,
        last(if(corrected_party_id is null, party_id, null) ignore nulls) over earlier
            as previous_party_id,
        max(last_date) filter (where corrected_party_id is null and party_id is not null)
            over earlier as previous_date,
        lag(is_election) over earlier as follows_election,
        first(if(corrected_party_id is null, party_id, null) ignore nulls) over later
            as next_party_id,
        first(if(is_election, party_id, null) ignore nulls) over later as next_election_party_id
    from runs
    window
        earlier as (
            partition by legislator_id order by first_date, run_id nulls first
            rows between unbounded preceding and 1 preceding
        ),
        later as (
            partition by legislator_id order by first_date, run_id nulls first
            rows between 1 following and unbounded following
        )
),

conflicts as (
    select * from neighbours
    where
        is_overridden
        or corrected_party_id is not null
        or (
            not is_election
            and not list_contains(group_party_ids, previous_party_id)
            -- A winner with no party contradicts no group.
            and not (follows_election and previous_party_id = 'independent')
            -- A renaming, merger or split explains the change.
            and not exists (
                select 1 from descent
                where
                    descent.party_id = neighbours.previous_party_id
                    and list_contains(neighbours.group_party_ids, descent.heir_id)
                    and (
                        descent.is_succession
                        or descent.first_move_date >= neighbours.previous_date
                    )
                    and descent.last_move_date <= neighbours.last_date
            )
            and previous_party_id is not null
        )
)

select
    conflicts.legislator_id,
    legislators.name,
    conflicts.first_date,
    conflicts.last_date,
    conflicts.n_days,
    conflicts.n_speeches,
    conflicts.group_name,
    conflicts.group_party_id,
    conflicts.election_party_id,
    conflicts.previous_party_id,
    conflicts.next_party_id,
    case
        when conflicts.is_overridden then 'overridden'
        when conflicts.corrected_party_id is not null then 'corrected'
        when conflicts.next_election_party_id = conflicts.party_id then 'kept_confirmed'
        else 'kept'
    end as decision,
    coalesce(conflicts.corrected_party_id, conflicts.party_id) as party_id
from conflicts
left join {{ ref('legislators') }} as legislators
    on conflicts.legislator_id = legislators.legislator_id
