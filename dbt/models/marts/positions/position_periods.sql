with estimates as (
    select * from {{ source('computed', 'position_periods') }}
),

legislators as (
    select * from {{ ref('legislators') }}
)

select
    estimates.topic,
    estimates.method,
    estimates.period_start,
    estimates.period_end,
    estimates.legislator_id,
    legislators.name,
    estimates.party,
    estimates.position,
    if(estimates.method = 'combined', null, estimates.mean) as unshrunk_position,
    estimates.position - estimates.margin as ci_low,
    estimates.position + estimates.margin as ci_high,
    estimates.too_little_evidence,
    estimates.party_weight,
    estimates.n_sentences,
    estimates.n_meetings,
    estimates.share_in_office,
    estimates.share_complete
from estimates
inner join legislators on estimates.legislator_id = legislators.legislator_id
order by estimates.topic, estimates.method, estimates.legislator_id, estimates.period_start
