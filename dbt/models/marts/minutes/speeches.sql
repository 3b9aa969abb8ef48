-- A view, so that the text is written once: into the published file.
{{ config(materialized='view') }}

with records as (
    select * from {{ ref('int_current_records') }}
    where speech_order > 0
),

appearances as (
    select * from {{ ref('int_attributed_appearances') }}
)

select
    records.speech_id,
    appearances.meeting_id,
    records.speech_order,
    appearances.speech_date,
    appearances.speaker_name,
    appearances.speaker_group,
    appearances.speaker_position,
    appearances.label,
    appearances.role,
    {{ get_speech_type('matched.speech_type', 'appearances.role') }} as speech_type,
    appearances.legislator_id,
    appearances.party,
    appearances.party_id,
    appearances.party_family,
    appearances.party_source,
    appearances.government_status,
    appearances.is_government,
    records.origin,
    records.text,
    records.url
from records
inner join appearances on records.appearance_key = appearances.appearance_key
left join {{ ref('int_speech_types') }} as matched on records.speech_id = matched.speech_id
