with speeches as (
    select
        *,
        if(is_government, 'government', 'opposition') as side
    from {{ ref('input_validation_speeches') }}
    where not is_debate and is_government is not null
),

sides as (
    select
        side,
        count(*) as side_speeches,
        avg(is_complete::integer) as share_complete,
        -- Silverman's rule, and no narrower than the bins.
        greatest(round(0.9 * stddev_pop(score) * pow(count(*), -0.2), 3), 1) as bandwidth
    from speeches
    group by side
),

bins as (
    select
        side,
        least(floor(score), 99) + 0.5 as score,
        count(*) as n_speeches
    from speeches
    group by all
),

-- Mirror images at 0 and 100 give back the mass that the kernel spreads beyond the scale.
mirrored as (
    select
        side,
        unnest([-score, score, 200 - score]) as score,
        n_speeches
    from bins
),

grid as (
    select unnest(range(100)) + 0.5 as score
)

select
    sides.side,
    grid.score::double as score,
    coalesce(sum(mirrored.n_speeches) filter (where mirrored.score = grid.score), 0)::bigint
        as n_speeches,
    round(
        sum(mirrored.n_speeches * exp(-pow((grid.score - mirrored.score) / sides.bandwidth, 2) / 2))
        / (sides.side_speeches * sides.bandwidth * sqrt(2 * pi())),
        8
    ) as density,
    any_value(sides.share_complete) as share_complete
from sides
cross join grid
inner join mirrored on sides.side = mirrored.side
group by sides.side, sides.side_speeches, sides.bandwidth, grid.score
order by sides.side, grid.score
