select
    name,
    legal_name,
    reading,
    group_abbreviation,
    district,
    term_end_date,
    win_years,
    win_count,
    as_of_date,
    profile_url,
    received_at
from {{ source('reference', 'upper_house_members') }}
