select
    house,
    election_year,
    party as party_label,
    votes,
    seats_won,
    if(house = 'lower', district || 'ブロック', district) as district
from {{ source('reference', 'yanai_lists') }}
