select
    name,
    election_year,
    prefecture,
    party as party_label,
    votes,
    vote_share,
    source_file,
    source_row,
    received_at,
    prefecture || district_number || '区' as district,
    case result when 0 then 'lost' when 1 then 'district' when 2 then 'list' end as outcome
from {{ source('reference', 'asano_candidates') }}
