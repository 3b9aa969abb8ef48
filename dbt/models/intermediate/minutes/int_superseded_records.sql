with records as (
    select
        records.speech_id,
        records.meeting_id,
        records.batch,
        versions.precedence,
        case when records.origin = 'imported' then records.updated_at end as imported_updated_at
    from {{ ref('stg_minutes__records') }} as records
    inner join {{ ref('int_meeting_versions') }} as versions
        on records.meeting_id = versions.meeting_id and records.batch = versions.batch
    where records.speech_id is not null
),

-- Few speeches are held twice, and finding them by hash spares a sort of all.
repeated as (
    select hash(speech_id) as id_hash
    from {{ ref('stg_minutes__records') }}
    group by id_hash
    having count(*) > 1
)

select
    records.speech_id,
    records.meeting_id,
    records.batch
from records
semi join repeated on hash(records.speech_id) = repeated.id_hash
qualify row_number() over (
    partition by records.speech_id
    order by
        records.imported_updated_at desc nulls last, records.precedence asc, records.meeting_id asc
) > 1
