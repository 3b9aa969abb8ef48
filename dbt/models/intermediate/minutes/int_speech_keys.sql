select
    speech_id,
    batch,
    origin,
    speech_order,
    text_hash,
    appearance_key
from {{ ref('int_current_records') }}
where speech_order > 0
