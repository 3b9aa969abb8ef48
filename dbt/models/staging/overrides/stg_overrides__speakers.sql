select
    speaker_name,
    house,
    from_date,
    until_date,
    legislator_id,
    note,
    source_row
from {{ source('overrides', 'speaker_overrides') }}
