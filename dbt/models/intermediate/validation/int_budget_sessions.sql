-- The fiscal year starts on 1 April. The session sitting the day before passes the budget, if late
-- under a stopgap; with none sitting, as after the dissolution of March 1953, the next one does.
with sessions as (
    select * from {{ ref('int_calendar_sessions') }}
),

years as (
    select distinct year(coalesce(end_date, start_date)) as year from sessions
)

select
    years.year::integer as year,
    sessions.session,
    sessions.start_date,
    coalesce(sessions.end_date, date '9999-12-31') as end_date
from years
inner join sessions
    on
        year(sessions.start_date) <= years.year
        and (sessions.end_date is null or sessions.end_date >= make_date(years.year, 3, 31))
qualify row_number() over (partition by years.year order by sessions.start_date) = 1
