select
    house,
    group_abbreviation,
    as_of_date,
    profile_url,
    received_at,
    -- Only the lower house's list adds 君, and some given names end in it.
    if(house = 'lower', regexp_replace(name, ' ?君$', ''), name) as name,
    replace(reading, '_', ' ') as reading,
    trim(legal_name, '[]［］ ') as legal_name
from {{ source('reference', 'sitting_members') }}
