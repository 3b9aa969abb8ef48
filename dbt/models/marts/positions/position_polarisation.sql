with parties as (
    select * from {{ ref('party_position_periods') }}
    where party != '無所属'
),

sums as (
    select
        topic,
        method,
        period_start,
        period_end,
        count(*) as n_parties,
        sum(n_legislators) as n,
        sum(n_legislators * share_complete) / n as share_complete,
        sum(n_legislators * mean ^ 2) - sum(n_legislators * mean) ^ 2 / n as between_squares,
        sum((n_legislators - 1) * standard_deviation ^ 2) as within_squares
    from parties
    group by topic, method, period_start, period_end
    having n_parties > 1 and n > n_parties
),

-- Party means differ by chance alone, the more so the fewer members spoke. That part is taken out.
variances as (
    select
        *,
        within_squares / (n - n_parties) as within_variance,
        greatest(between_squares - (n_parties - 1) * within_variance, 0) / n as between_variance
    from sums
)

select
    topic,
    method,
    period_start,
    period_end,
    n_parties,
    n::bigint as n_legislators,
    sqrt(between_variance) as between_parties,
    sqrt(within_variance) as within_parties,
    between_variance / nullif(between_variance + within_variance, 0) as share_between,
    share_complete
from variances
order by topic, method, period_start
