with hits as (
    select * from {{ ref('int_speech_keys') }}
    where origin = 'search'
),

search_months as (
    select
        terms,
        is_debate_search,
        topics,
        unnest(months) as month
    from {{ source('raw', 'fetched_searches') }}
),

purposes as (
    select
        matches.speech_id,
        matches.batch,
        bool_or(search_months.is_debate_search) as is_debate_hit,
        list_sort(list_distinct(flatten(list(search_months.topics)))) as search_topics
    from {{ ref('int_search_matches') }} as matches
    inner join search_months
        on
            matches.terms = search_months.terms
            and date_trunc('month', matches.meeting_date) = search_months.month
    group by matches.speech_id, matches.batch
)

select
    hits.speech_id,
    coalesce(purposes.is_debate_hit, false) as is_debate_hit,
    coalesce(purposes.search_topics, []) as search_topics
from hits
left join purposes on hits.speech_id = purposes.speech_id and hits.batch = purposes.batch
