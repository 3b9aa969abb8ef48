with versions as (
    select * from {{ ref('int_meeting_versions') }}
    where n_records > 0
)

select
    meeting_id,
    session,
    house,
    meeting_name,
    -- Subcommittees and hearings count with their committee.
    case
        when meeting_name = '本会議' then 'plenary'
        when contains(meeting_name, '特別委員会') then 'special'
        when house != 'joint' and contains(meeting_name, '委員会') then 'standing'
        else 'other'
    end as meeting_kind,
    meeting_date,
    issue,
    is_in_recess,
    bool_or(is_complete) over (partition by meeting_id) as is_complete,
    origin,
    url
from versions
qualify row_number() over (partition by meeting_id order by precedence) = 1
