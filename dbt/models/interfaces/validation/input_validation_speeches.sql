{{ config(materialized='view') }}

with panel as (
    select * from {{ ref('int_panel') }}
    where is_in_analysis_sample
),

bounds as (
    select * from {{ source('computed', 'validation_sample') }}
)

select
    panel.speech_id,
    panel.speech_date,
    panel.session,
    panel.legislator_id,
    panel.party_id,
    panel.text_hash,
    panel.is_government,
    panel.sentiment_score as score,
    panel.is_debate,
    panel.is_complete
from panel
inner join bounds
    on
        panel.meeting_kind = bounds.meeting_kind
        and year(panel.speech_date) between bounds.first_year and bounds.last_year
where panel.sentiment_score is not null
