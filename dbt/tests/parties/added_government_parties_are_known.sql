{{ config(severity='warn') }}

with known as (
    select label from {{ ref('int_party_labels') }}
    union
    select {{ fold_label('party') }} as label from {{ ref('stg_overrides__groups') }}
)

select added.*
from {{ ref('stg_overrides__government_parties') }} as added
anti join known on {{ fold_label('added.party') }} = known.label
