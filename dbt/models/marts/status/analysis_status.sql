select
    step,
    analysis,
    reason is null as is_done,
    reason
from {{ source('computed', 'analysis_status') }}
order by step, analysis
