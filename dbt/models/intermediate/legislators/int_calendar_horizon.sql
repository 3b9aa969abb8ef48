-- The first day on which an election that the calendar lacks may have been held. One row.
with sessions as (
    select
        *,
        lag(session) over (order by session) as previous_session
    from {{ ref('int_calendar_sessions') }}
),

elections as (
    select * from {{ ref('int_calendar_elections') }}
),

limits as (
    -- Terms last four years at most, and half the upper house is due every three.
    select
        cast(max(term_start_date) + to_years(if(house = 'lower', 4, 3)) as date) as horizon_date,
        'a ' || house || '-house election was due' as cause
    from elections
    group by house
    union all
    select
        sessions.start_date as horizon_date,
        'special session ' || sessions.session || ' follows no listed election' as cause
    from sessions
    anti join elections
        on
            elections.house = 'lower'
            and sessions.start_date - elections.election_date between 0 and 60
    where sessions.kind = 'special'
    union all
    select
        start_date as horizon_date,
        'session ' || (session - 1) || ' is not listed' as cause
    from sessions
    where session - previous_session > 1
)

select * from limits
order by horizon_date, cause
limit 1
