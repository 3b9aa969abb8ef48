{{ config(materialized='view') }}

select
    text,
    label,
    source_group
from {{ source('reference', 'sentence_labels') }}
where text is not null
