with positions as (
    select * from {{ ref('position_periods') }}
    -- `combined` is made from the party, so it would show cohesion that it put there itself.
    where method != 'combined' and not too_little_evidence and party is not null
)

select
    topic,
    method,
    period_start,
    period_end,
    party,
    count(*) as n_legislators,
    avg(unshrunk_position) as mean,
    stddev_samp(unshrunk_position) as standard_deviation,
    stddev_samp(unshrunk_position) / sqrt(count(*)) as std_error,
    avg(share_complete) as share_complete
from positions
group by topic, method, period_start, period_end, party
order by topic, method, period_start, party
