select
    * exclude (house_name),
    case house_name when '衆議院' then 'lower' when '参議院' then 'upper' else 'joint' end as house,
    -- The name of a batch from another home ends with the time of its import into this home.
    coalesce(try_strptime(split_part(batch, '-', 4), '%Y%m%dT%H%M%S%f'), received_at) as arrived_at
from {{ source('raw', 'minutes') }}
