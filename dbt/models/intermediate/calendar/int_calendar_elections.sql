with shipped as (
    select * from {{ ref('calendar_elections') }}
),

overrides as (
    select * from {{ ref('stg_overrides__elections') }}
),

elections as (
    select
        *,
        1 as precedence
    from overrides
    union all by name
    select
        *,
        2 as precedence
    from shipped
)

select
    house,
    number,
    election_date,
    dissolution_date,
    coalesce(term_start_date, election_date) as term_start_date
from elections
qualify row_number() over (partition by house, number order by precedence) = 1
