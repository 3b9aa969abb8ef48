{{ config(materialized='view') }}

select
    speech_id,
    sentiment_score as score,
    sentiment_model_id as model_id
from {{ ref('int_panel') }}
where sentiment_score is not null
