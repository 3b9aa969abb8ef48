select
    name,
    reading,
    house,
    election_date,
    tier,
    district,
    party as party_label,
    votes,
    valid_votes,
    seats,
    source_file,
    source_row,
    received_at,
    coalesce(is_by_election, false) as is_by_election,
    case
        when not is_elected then 'lost'
        when tier in ('closed_list', 'open_list') then 'list'
        else 'district'
    end as outcome
from {{ source('reference', 'own_candidates') }}
