select * from {{ source('computed', 'regression_results') }}
order by analysis, side, term
