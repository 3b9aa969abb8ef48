select
    session,
    kind,
    start_date,
    end_date,
    source_row
from {{ source('overrides', 'session_overrides') }}
