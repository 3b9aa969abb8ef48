{{ config(severity='warn') }}

select
    overrides.name,
    overrides.party,
    overrides.source_row
from {{ ref('stg_overrides__member_parties') }} as overrides
left join {{ ref('int_member_party_overrides') }} as covered_days
    on overrides.source_row = covered_days.source_row
group by all
having bool_or(covered_days.party_id is null)
