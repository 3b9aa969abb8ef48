{{ config(materialized='incremental', incremental_strategy='append') }}

with searches as (
    select * from {{ source('raw', 'fetched_searches') }}
),

batches as (
    select distinct
        batch,
        received_at
    from {{ ref('int_meeting_versions') }}
    where origin = 'search'
),

unread as (
    select
        batches.*,
        searches.terms,
        searches.words
    from batches
    cross join searches
    {% if is_incremental() %}
        anti join {{ this }} as done on batches.batch = done.batch and searches.terms = done.terms
    {% endif %}
),

records as (
    {{ records_of('unread') }}
)

-- The service's test: each word is a substring of the speech, which starts with its label.
select
    records.batch,
    unread.terms,
    records.speech_id,
    records.meeting_date
from records
inner join unread on records.batch = unread.batch
where
    records.origin = 'search'
    and list_bool_and(list_transform(
        unread.words,
        lambda word: contains(records.text, word) or contains(records.label, word)  -- noqa: RF02
    ))

union all

select
    batch,
    terms,
    null as speech_id,
    null as meeting_date
from unread
