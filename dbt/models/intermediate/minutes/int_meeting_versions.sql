with records as not materialized (
    select * from {{ ref('stg_minutes__records') }}
),

versions as (
    select
        meeting_id,
        batch,
        origin,
        received_at,
        max(updated_at) as updated_at,
        min(session) as session,
        min(house) as house,
        min(meeting_name) as meeting_name,
        min(issue) as issue,
        min(meeting_date) as meeting_date,
        bool_or(is_in_recess) as is_in_recess,
        min(meeting_url) as url,
        count(speech_id) as n_records,
        max(speech_order) as last_order,
        arg_max(text_hash, speech_order) as last_text_hash,
        -- A /speech hit on speech 0 has no gap either, so the shape matters.
        coalesce(
            bool_and(is_meeting_record) and count(distinct speech_order) = max(speech_order) + 1,
            false
        ) as has_no_gap
    from records
    group by meeting_id, batch, origin, received_at
),

ranked as (
    select
        *,
        row_number() over (
            partition by meeting_id
            order by
                case when origin = 'fetched' then received_at end desc nulls last,
                origin asc,
                case when origin = 'imported' then updated_at end desc nulls last,
                received_at desc
        ) as precedence,
        bool_or(origin = 'fetched') over (partition by meeting_id) as was_fetched
    from versions
),

-- Each version, with each whole imported version that takes precedence over it.
version_pairs as (
    select
        older.meeting_id,
        older.batch,
        newer.batch as newer_batch,
        older.n_records,
        older.has_no_gap,
        newer.n_records as n_newer_records,
        newer.last_order,
        older.last_order - newer.last_order as n_tail_records,
        older.last_text_hash = newer.last_text_hash as has_same_last_text
    from ranked as older
    inner join ranked as newer
        on older.meeting_id = newer.meeting_id and older.precedence > newer.precedence
    where newer.origin = 'imported' and newer.has_no_gap and not newer.was_fetched
),

-- Only shared speech IDs are compared, so disjoint parts of a meeting have no row.
comparisons as (
    select
        pairs.*,
        count(*) as n_shared_records,
        coalesce(max(newer.updated_at) > max(older.updated_at), false) as is_updated,
        coalesce(max(newer.updated_at) < max(older.updated_at), false) as is_outdated,
        min(newer.speech_order) filter (
            where older.text_hash != newer.text_hash
        ) as first_differing_order,
        -- A deletion that renumbers the speeches moves the last text to a lower speech_order.
        bool_or(
            pairs.has_same_last_text and newer.speech_order = pairs.last_order
            and older.text_hash != newer.text_hash
        ) as is_renumbered
    from version_pairs as pairs
    inner join records as older
        on pairs.meeting_id = older.meeting_id and pairs.batch = older.batch
    inner join records as newer
        on pairs.newer_batch = newer.batch and older.speech_id = newer.speech_id
    group by all
),

replaced as (
    -- The limit on n_tail_records is that of ingestion/api/truncation.py.
    select
        meeting_id,
        batch
    from comparisons
    where
        not is_outdated
        and (is_updated or first_differing_order is not null)
        and (is_renumbered or n_tail_records <= if(is_updated, greatest(1, 0.1 * n_records), 0))

    union all

    -- A copy that is truncated inside its last record has nothing that the older version lacks.
    select
        meeting_id,
        newer_batch as batch
    from comparisons
    where
        has_no_gap and n_tail_records > 0 and n_shared_records = n_newer_records
        and first_differing_order = last_order and not is_updated and not is_renumbered
),

remaining as (
    select ranked.*
    from ranked
    anti join replaced on ranked.meeting_id = replaced.meeting_id and ranked.batch = replaced.batch
),

-- The first part of a split meeting has no gap; a later part can show that one is missing.
meetings_with_gaps as (
    select records.meeting_id
    from records
    semi join version_pairs on records.meeting_id = version_pairs.meeting_id
    semi join remaining
        on records.meeting_id = remaining.meeting_id and records.batch = remaining.batch
    group by records.meeting_id
    having count(distinct records.speech_order) <= max(records.speech_order)
)

select
    * exclude (has_no_gap, was_fetched, updated_at, last_order, last_text_hash),
    origin = 'fetched' or (
        has_no_gap and meeting_id not in (select gaps.meeting_id from meetings_with_gaps as gaps)
    ) as is_complete
from remaining
where not was_fetched or precedence = 1
