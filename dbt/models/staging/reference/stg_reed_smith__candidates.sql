select
    source,
    name,
    reading,
    election_number,
    election_year,
    party as party_label,
    votes,
    valid_votes,
    list_seats,
    source_file,
    source_row,
    received_at,
    person_id::varchar as source_person_id,
    prefecture as prefecture_en,
    nullif(district_number, 0) as district_number,
    nullif(block_code, 0) // 10000 as block_code,
    -- Single-member districts came in with the 41st election; the 2021 file leaves their size out.
    coalesce(seats, if(election_number >= 41, 1, null)) as seats,
    -- Polls are numbered 1, 2, 3; by-elections take fractions, such as 25.5 and 25.6.
    round(poll, 2) as poll,
    coalesce(by_election = 1 or result = 5 or poll % 1 != 0, false) as is_by_election,
    case
        when result = 0 then 'lost'
        when result in (1, 5) then 'district'
        when result in (2, 3) then 'list'
        when result = 4 then 'succession'
    end as outcome,
    coalesce(total_wins, earlier_wins + 1) as wins_to_date
from {{ source('reference', 'reed_smith_candidates') }}
