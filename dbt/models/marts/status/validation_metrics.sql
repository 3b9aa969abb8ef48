select
    measure,
    subset,
    metric,
    value,
    n
from {{ source('computed', 'validation_metrics') }}
order by measure, subset, metric
