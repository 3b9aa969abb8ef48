with checks as (
    select * from {{ source('computed', 'regression_sensitivity') }}
),

results as (
    select * from {{ ref('regression_results') }}
)

select
    checks.*,
    results.estimate as main_estimate,
    sign(checks.estimate) = sign(results.estimate) as keeps_sign,
    (checks.p_value < 0.05) = (results.p_value < 0.05) as keeps_significance
from checks
inner join results
    on
        checks.analysis = results.analysis
        and checks.side = results.side
        and checks.term = results.term
order by checks.specification, checks.analysis, checks.side, checks.term
