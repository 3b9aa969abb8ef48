select distinct
    benchmark,
    name,
    problem,
    candidates,
    source_file,
    source_row
from {{ ref('int_benchmark_matches') }}
where problem is not null
order by benchmark, source_row, name
