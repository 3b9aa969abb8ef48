-- Every appearance of a name, whether a seat won, a listing or a day of speaking, in one shape,
-- so that one set of rules decides who it is. from_date and until_date bound the seat it implies.
with speaker_days as (
    select * from {{ ref('int_speaker_days') }}
),

names as (
    select * from {{ ref('int_speaker_names') }}
),

periods as (
    select * from {{ ref('int_house_periods') }}
),

wins as (
    select * from {{ ref('int_wins') }}
),

spoken as (
    select
        speaker_days.speaker_day_id as sighting_id,
        'minutes' as source,
        names.shown_name,
        names.spelling,
        names.name_key,
        speaker_days.speaker_reading as reading,
        names.reading_key,
        speaker_days.own_house as house,
        periods.election_number,
        speaker_days.speech_date as seen_date,
        coalesce(periods.start_date, speaker_days.speech_date) as from_date,
        coalesce(periods.until_date, speaker_days.speech_date + 1) as until_date,
        speaker_days.speaker_group as party_label,
        speaker_days.meeting_house,
        speaker_days.role,
        speaker_days.received_at,
        names.label_agrees,
        -- A minister need not be a member. Only members carry a group.
        names.label_agrees
        and names.name_key is not null
        and (speaker_days.role <> 'minister' or speaker_days.speaker_group is not null) as is_member
    from speaker_days
    inner join names
        on
            speaker_days.speaker_name is not distinct from names.speaker_name
            and speaker_days.speaker_reading is not distinct from names.speaker_reading
            and speaker_days.label is not distinct from names.label
            and (speaker_days.role = 'minister') = names.is_minister
    asof left join periods
        on
            if(speaker_days.is_in_calendar, speaker_days.own_house, null) = periods.house
            and speaker_days.speech_date >= periods.start_date
),

won as (
    select
        win_id as sighting_id,
        source,
        source_person_id,
        shown_name,
        spelling,
        name_key,
        reading,
        reading_key,
        house,
        election_number,
        -- A lower-house entrant's day may be unknown, but they sat at the end of that house.
        coalesce(
            started_by_date, if(house = 'lower', least(until_date - 1, from_date + 1461), from_date)
        ) as seen_date,
        from_date,
        until_date,
        party_label,
        entry,
        tier,
        wins_to_date,
        district,
        vacated_by_date,
        received_at,
        true as label_agrees,
        true as is_member
    from wins
)

select
    *,
    entry is not null as is_win,
    if(source = 'minutes', split_part(party_label, '・', 1), null) as group_stem,
    -- Later imports only append to this order, so an ID that depends on it is stable.
    row_number() over (
        order by
            received_at, entry is null, seen_date, house, source_person_id, reading_key, district,
            party_label, sighting_id
    ) as arrival_index
from (
    select * from spoken
    union all by name
    select * from {{ ref('int_member_list_sightings') }}
    union all by name
    select * from won
)
