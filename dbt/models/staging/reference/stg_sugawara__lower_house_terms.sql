select
    person_id,
    name,
    reading,
    election_number,
    party as party_label,
    election_area,
    received_at,
    trim(split_part(election_area, '※', 1)) as district,
    case
        when election_area like '%※繰上%' then 'succession'
        when election_area like '%※%' then 'by_election'
        else 'general'
    end as entry
from {{ source('reference', 'lower_house_terms') }}
