with positions as (
    select * from {{ ref('positions') }}
    -- `combined` is made from the party, so it would show cohesion that it put there itself.
    where method != 'combined'
)

select
    topic,
    method,
    party,
    count(*) as n_legislators,
    avg(unshrunk_position) filter (where not too_little_evidence) as mean,
    stddev_samp(unshrunk_position) filter (where not too_little_evidence) as standard_deviation,
    quantile_cont(position, 0.25) as lower_quartile,
    quantile_cont(position, 0.5) as median,
    quantile_cont(position, 0.75) as upper_quartile,
    avg(share_complete) as share_complete
from positions
group by topic, method, party
