{{ config(materialized='view') }}

select
    speech_id,
    meeting_id,
    speech_date,
    session,
    legislator_id,
    house,
    meeting_kind,
    party,
    party_family,
    government_status,
    is_government,
    sentiment_score,
    tier,
    seniority,
    seniority_basis,
    electoral_time,
    legislative_time,
    electoral_strength,
    is_debate,
    is_complete,
    origin,
    speech_type,
    is_in_analysis_sample
from {{ ref('int_panel') }}
