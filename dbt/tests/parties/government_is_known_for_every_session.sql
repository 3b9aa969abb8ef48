{{ config(severity='warn') }}

select distinct member_days.session
from {{ ref('int_member_days') }} as member_days
anti join {{ ref('int_calendar_sessions') }} as calendar on member_days.session = calendar.session
