select
    group_name,
    group_abbreviation,
    seats,
    as_of_date
from {{ source('reference', 'upper_house_groups') }}
