with appearances as (
    select * from {{ ref('int_appearances') }}
),

-- IDs depend on the order of arrival in this home, not on the time at which a source home received
-- a batch. Superseded versions count, so that fetching a meeting again does not change that order.
arrivals as (
    select
        meeting_id,
        speaker_name,
        min(arrived_at) as received_at
    from {{ ref('stg_minutes__records') }}
    group by all
),

days as (
    select
        turns.speaker_day_id,
        turns.role,
        cast(sum(turns.n_speeches) as bigint) as n_speeches,
        min(arrivals.received_at) as received_at
    from {{ ref('int_appearance_speaker_days') }} as turns
    inner join appearances on turns.appearance_id = appearances.appearance_id
    inner join arrivals
        on
            appearances.meeting_id = arrivals.meeting_id
            and appearances.speaker_name is not distinct from arrivals.speaker_name
    group by all
),

sessions as (
    select * from {{ ref('int_calendar_sessions') }}
),

horizon as (
    select * from {{ ref('int_calendar_horizon') }}
)

select
    days.*,
    appearances.speech_date,
    appearances.session,
    appearances.house as meeting_house,
    appearances.speaker_name,
    appearances.speaker_reading,
    appearances.speaker_group,
    appearances.label,
    -- Ministers and sponsors speak in both houses.
    case
        when regexp_matches(appearances.label, '衆議院') then 'lower'
        when regexp_matches(appearances.label, '[参參]議院') then 'upper'
        when days.role != 'minister' and appearances.house != 'joint' then appearances.house
    end as own_house,
    sessions.start_date as session_start_date,
    -- A speech that the calendar does not reach may follow an election that it lacks.
    sessions.session is not null
    and appearances.speech_date < horizon.horizon_date as is_in_calendar
from days
inner join appearances on days.speaker_day_id = appearances.appearance_id
cross join horizon
left join sessions on appearances.session = sessions.session
