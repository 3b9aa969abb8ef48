select * from {{ source('computed', 'study_results') }}
order by study, outcome, term
