select
    house,
    number,
    election_date,
    term_start_date,
    dissolution_date,
    source_row
from {{ source('overrides', 'election_overrides') }}
