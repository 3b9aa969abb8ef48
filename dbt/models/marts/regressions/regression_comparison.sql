select * from {{ source('computed', 'regression_comparison') }}
order by analysis, side, term
