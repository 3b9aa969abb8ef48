{% set variables = [
    'legislator_id', 'roster_entry', 'party', 'is_government', 'tier', 'seniority',
    'electoral_time', 'legislative_time', 'electoral_strength',
] %}

with eras as (
    select * from {{ ref('coverage_eras') }}
),

spoken as (
    select
        appearances.*,
        nullif(matches.has_roster_entry, false) as roster_entry
    from {{ ref('int_attributed_appearances') }} as appearances
    left join {{ ref('int_appearance_speaker_days') }} as days
        on appearances.appearance_id = days.appearance_id
    left join {{ ref('int_roster_matches') }} as matches
        on days.speaker_day_id = matches.speaker_day_id
    anti join {{ ref('meetings') }} as meetings
        on appearances.meeting_id = meetings.meeting_id and meetings.origin = 'search'
    where appearances.role = 'member'
),

counts as (
    select
        spoken.house,
        eras.era,
        eras.roster_download,
        eras.votes_download,
        {% for variable in variables %}
            sum(if(spoken.{{ variable }} is null, 0, spoken.n_speeches))::bigint
                as "{{ variable }}",
        {% endfor %}
        sum(spoken.n_speeches)::bigint as n_speeches,
        weighted_avg(spoken.is_complete::integer, spoken.n_speeches) as share_complete,
        sum(if(spoken.tier in ('closed_list', 'open_list'), spoken.n_speeches, 0))::bigint
            as n_by_list_members,
        sum(if(spoken.seniority_basis = 'first_seen', spoken.n_speeches, 0))::bigint
            as n_first_seen,
        sum(if(spoken.is_in_calendar, 0, spoken.n_speeches)) as n_beyond_calendar
    from spoken
    asof inner join eras on spoken.house = eras.house and spoken.speech_date >= eras.from_date
    group by all
),

by_variable as (
    select
        *,
        if(variable = 'electoral_strength', n_by_list_members, 0) as n_not_applicable,
        n_speeches - n_with_value - n_not_applicable as n_missing
    from counts
    unpivot (n_with_value for variable in ({{ variables | join(', ') }}))
)

select
    house,
    era,
    variable,
    n_speeches,
    n_with_value,
    n_not_applicable,
    if(variable = 'seniority', n_first_seen, 0) as n_lower_bound,
    n_with_value / n_speeches as share,
    share_complete,
    case
        when n_missing = 0 then null
        when variable = 'legislator_id'
            then 'None: see unmatched_speakers and edit overrides/speakers.csv'
        when variable in ('party', 'is_government')
            then roster_download || '; or add the group to overrides/groups.csv'
        when variable = 'legislative_time' or n_missing <= n_beyond_calendar
            then 'None: add the new dates to overrides/sessions.csv and overrides/elections.csv'
        when variable = 'electoral_strength' then votes_download
        else roster_download
    end as download
from by_variable
