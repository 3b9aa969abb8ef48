select
    matches.legislator_id,
    speaker_days.speaker_name,
    speaker_days.meeting_house as house,
    speaker_days.speaker_group,
    matches.is_in_roster,
    min(speaker_days.speech_date) as from_date,
    max(speaker_days.speech_date) as until_date,
    cast(sum(speaker_days.n_speeches) as bigint) as n_speeches,
    min(speaker_days.speaker_day_id) as example_speech_id
from {{ ref('int_roster_matches') }} as matches
inner join {{ ref('int_speaker_days') }} as speaker_days
    on matches.speaker_day_id = speaker_days.speaker_day_id
where matches.is_covered and not matches.has_roster_entry
group by all
