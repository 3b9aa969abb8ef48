select * from {{ source('computed', 'benchmark_correlations') }}
order by benchmark, topic, as_of_date, method
