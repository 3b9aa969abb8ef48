with shipped as (
    select * from {{ ref('calendar_sessions') }}
),

overrides as (
    select * from {{ ref('stg_overrides__sessions') }}
)

select
    session,
    kind,
    start_date,
    end_date
from overrides
union all
select
    shipped.session,
    shipped.kind,
    shipped.start_date,
    shipped.end_date
from shipped
where shipped.session not in (select overrides.session from overrides)
