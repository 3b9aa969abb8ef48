{% set fields = [
    'text_hash', 'label', 'speaker_name', 'speaker_reading', 'speaker_group', 'speaker_position',
    'speaker_role'
] %}

with records as (
    select * from {{ ref('stg_minutes__records') }}
    where origin != 'imported'
),

-- A fetch is a version of its whole meeting, and a search hit of its one speech.
versions as (
    select distinct
        origin,
        meeting_id,
        case when origin = 'search' then speech_id end as only_speech_id,
        batch,
        received_at
    from records
),

steps as (
    select
        *,
        lag(batch) over (
            partition by origin, meeting_id, only_speech_id order by received_at
        ) as previous_batch
    from versions
    qualify
        previous_batch is not null
        -- Once a meeting is fetched, its hits no longer count.
        and (
            origin = 'fetched'
            or not bool_or(origin = 'fetched') over (partition by meeting_id order by received_at)
        )
),

{% for side, batch in [('earlier', 'previous_batch'), ('later', 'batch')] %}
    {{ side }} as (
        select
            steps.batch,
            steps.previous_batch,
            steps.received_at,
            {% for field in fields %}
                records.{{ field }},
            {% endfor %}
            records.speech_id,
            records.meeting_id,
            records.updated_at
        from steps
        inner join records
            on steps.meeting_id = records.meeting_id and steps.{{ batch }} = records.batch
        where coalesce(steps.only_speech_id, records.speech_id) = records.speech_id
    ),
{% endfor %}

compared as (
    select
        coalesce(later.speech_id, earlier.speech_id) as speech_id,
        coalesce(later.meeting_id, earlier.meeting_id) as meeting_id,
        case
            when earlier.speech_id is null then 'added'
            when later.speech_id is null then 'deleted'
            else 'edited'
        end as change,
        concat_ws(
            ', ',
            {% for field in fields %}
                if(earlier.{{ field }} is distinct from later.{{ field }}, '{{ field }}', null),
            {% endfor %}
            null
        ) as differences,
        coalesce(later.received_at, earlier.received_at) as detected_at,
        later.updated_at,
        coalesce(later.previous_batch, earlier.previous_batch) as previous_batch,
        coalesce(later.batch, earlier.batch) as batch
    from earlier
    full join later on earlier.speech_id = later.speech_id and earlier.batch = later.batch
)

select
    * exclude (differences),
    if(change = 'edited', replace(differences, 'text_hash', 'text'), null) as changed_fields
from compared
where differences != ''
