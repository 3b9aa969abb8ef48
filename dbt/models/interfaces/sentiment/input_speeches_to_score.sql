select
    text_hash,
    any_value(batch) as batch,
    bool_and(origin = 'search') as is_search_hit
from {{ ref('input_attributed_speeches') }}
where {{ is_in_panel() }}
group by text_hash
