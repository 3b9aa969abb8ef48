select
    name,
    legislator_id,
    start_date,
    end_date,
    party,
    source_row
from {{ source('overrides', 'member_party_overrides') }}
