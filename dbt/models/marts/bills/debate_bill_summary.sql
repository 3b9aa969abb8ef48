with coverage as (
    select
        list(distinct session) as sessions,
        -- The newest file can stop in mid-session.
        max(greatest(lower_committee_date, lower_vote_date, upper_committee_date, upper_vote_date))
            as last_date
    from {{ ref('bills') }}
),

debates as (
    select
        linked.*,
        linked.bill_id is not null
        or (
            list_contains(coverage.sessions, linked.session)
            and linked.speech_date <= coverage.last_date
        ) as has_bill_file
    from {{ ref('debate_bills') }} as linked
    cross join coverage
)

select
    coalesce(house, 'all') as house,
    count(*) as n_debates,
    count(*) filter (where has_bill_file) as n_with_bill_file,
    count(bill_id) as n_linked,
    n_linked / nullif(n_with_bill_file, 0) as share_linked,
    count(agrees_with_vote) as n_with_vote,
    count(*) filter (where agrees_with_vote) as n_agreeing,
    n_agreeing / nullif(n_with_vote, 0) as share_agreeing
from debates
group by rollup (house)
