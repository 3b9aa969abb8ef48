with checks as (
    select * from {{ ref('int_election_contest_checks') }}
    union all by name
    select * from {{ ref('int_election_candidate_checks') }}
),

remaining as (
    select * from checks
    where version = 'corrected'
),

published as (
    select * from checks
    where version = 'published'
),

faults as (
    select
        *,
        case
            when fault in ('unknown_election', 'no_result', 'repeated_row') then 'left_out'
            when voids_votes or fault = 'capped_votes' then 'set_null'
            else 'kept'
        end as resolution
    from remaining
    union all by name
    select
        published.*,
        'corrected' as resolution
    from published
    where not exists (
        select 1 from remaining
        where
            remaining.fault = published.fault
            and remaining.source = published.source
            and remaining.house = published.house
            and remaining.election_year = published.election_year
            and remaining.district is not distinct from published.district
            and remaining.contest_id is not distinct from published.contest_id
            and (remaining.contest_id is not null or remaining.detail = published.detail)
    )
)

select
    source,
    house,
    election_year,
    tier,
    district,
    fault,
    detail,
    resolution,
    source_file,
    source_row
from faults
order by all
