select
    legislator_id,
    house,
    from_date as start_date,
    until_date as end_date,
    party_label
from {{ ref('int_seats') }}
where party_label is not null
