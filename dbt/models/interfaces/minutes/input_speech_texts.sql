{{ config(materialized='view') }}

select
    speech_id,
    text_hash,
    text
from {{ ref('int_current_records') }}
where speech_order > 0
