{{ config(severity='warn') }}

select sum(n_speeches - n_with_value) as n_unmatched
from {{ ref('covariate_coverage') }}
where variable = 'legislator_id'
having n_unmatched > 0.002 * sum(n_speeches)
