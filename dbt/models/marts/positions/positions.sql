with estimates as (
    select * from {{ source('computed', 'positions') }}
),

legislators as (
    select * from {{ ref('legislators') }}
)

select
    estimates.* exclude (margin, mean), -- noqa: RF02
    if(estimates.method = 'combined', null, estimates.mean) as unshrunk_position,
    legislators.name,
    estimates.position - estimates.margin as ci_low,
    estimates.position + estimates.margin as ci_high
from estimates
inner join legislators on estimates.legislator_id = legislators.legislator_id
order by estimates.topic, estimates.method, estimates.legislator_id
