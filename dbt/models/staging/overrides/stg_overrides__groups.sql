select
    group_name,
    house,
    start_date,
    end_date,
    party,
    source_row
from {{ source('overrides', 'group_overrides') }}
