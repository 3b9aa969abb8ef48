{{ config(severity='warn') }}

select
    speaker_days.session,
    min(speaker_days.speech_date) as first_date,
    sum(speaker_days.n_speeches) as n_speeches,
    if(speaker_days.session_start_date is null, 'the session is not listed', horizon.cause) as cause
from {{ ref('int_speaker_days') }} as speaker_days
cross join {{ ref('int_calendar_horizon') }} as horizon
where not speaker_days.is_in_calendar
group by all
