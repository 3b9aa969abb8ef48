select
    party,
    party_en,
    start_date,
    end_date,
    status,
    source_row
from {{ source('overrides', 'government_party_overrides') }}
