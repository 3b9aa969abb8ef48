select * from {{ source('computed', 'coding_metrics') }}
order by study, measure, metric
