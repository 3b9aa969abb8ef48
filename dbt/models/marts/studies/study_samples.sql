select
    *,
    n = paper_n as matches_paper
from {{ source('computed', 'study_samples') }}
order by study, outcome, counted
