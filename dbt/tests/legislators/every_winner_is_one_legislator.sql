{{ config(severity='warn') }}

select
    source,
    shown_name,
    house,
    election_number,
    reason
from {{ ref('int_sighting_legislators') }}
where is_win and legislator_id is null
