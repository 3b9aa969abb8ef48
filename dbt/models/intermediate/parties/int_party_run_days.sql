-- int_member_day_parties with each day's override and run.
with overrides as (
    select
        legislator_id,
        speech_date,
        -- Of overlapping periods, the one that starts last wins.
        first(party_id order by start_date desc nulls last, source_row desc) as party_id
    from {{ ref('int_member_party_overrides') }}
    where party_id is not null
    group by all
),

keyed as (
    select
        member_days.*,
        overrides.party_id as override_party_id,
        elections.party_id as election_party_id,
        -- A day whose group gives no party is in no run, unless it is overridden.
        case
            when member_days.legislator_id is null then null
            when coalesce(overrides.party_id, member_days.group_party_ids[1]) is not null
                then concat_ws(
                    '|',
                    elections.election_date,
                    coalesce(member_days.party_id, member_days.group_name),
                    overrides.party_id
                )
        end as run_key
    from {{ ref('int_member_day_parties') }} as member_days
    left join overrides
        on
            member_days.legislator_id = overrides.legislator_id
            and member_days.speech_date = overrides.speech_date
    asof left join {{ ref('int_election_parties') }} as elections
        on
            member_days.legislator_id = elections.legislator_id
            and member_days.speech_date >= elections.election_date
)

select
    * exclude (run_key),
    -- The difference of the two ranks is constant over consecutive days with one key.
    legislator_id || '|' || run_key || '|' || (
        dense_rank() over mapped_days
        - dense_rank() over (partition by legislator_id, run_key order by speech_date)
    ) as run_id
from keyed
window mapped_days as (partition by legislator_id, run_key is null order by speech_date, run_key)
