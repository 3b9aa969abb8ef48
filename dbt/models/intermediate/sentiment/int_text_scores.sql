select
    model_id,
    text_hash,
    score
from {{ current_rows(source('computed', 'speech_sentiment')) }}
where score is not null
