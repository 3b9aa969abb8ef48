with prefectures as (
    select * from {{ ref('prefectures') }}
),

blocks as (
    select distinct
        block_code,
        block
    from prefectures
),

reed_smith as (
    select
        candidates.*,
        'lower' as house,
        coalesce(prefectures.block, blocks.block) as block,
        coalesce(
            coalesce(prefectures.prefecture, candidates.prefecture_en)
            || candidates.district_number || '区',
            blocks.block
        ) as district,
        case
            when candidates.election_number < 41 then 'sntv'
            when candidates.district_number is null then 'closed_list'
            else 'smd'
        end as tier
    from {{ ref('stg_reed_smith__candidates') }} as candidates
    left join prefectures on lower(candidates.prefecture_en) = lower(prefectures.prefecture_en)
    left join blocks on candidates.block_code = blocks.block_code
),

asano as (
    select
        candidates.*,
        prefectures.block,
        'asano' as source,
        'lower' as house,
        'smd' as tier,
        1 as seats
    from {{ ref('stg_asano__candidates') }} as candidates
    left join prefectures on candidates.prefecture = prefectures.prefecture
),

yanai as (
    select
        candidates.*,
        prefectures.block
    from {{ ref('stg_yanai__candidates') }} as candidates
    left join prefectures
        on regexp_extract(candidates.district, '^(\D+)\d+区$', 1) = prefectures.prefecture
),

own as (
    select
        *,
        'own' as source,
        year(election_date)::integer as election_year
    from {{ ref('stg_own__candidates') }}
),

candidates as (
    select * from own
    union all by name
    select * from reed_smith
    union all by name
    select * from yanai
    union all by name
    select * from asano
)

select
    * exclude (prefecture, prefecture_en, district_number, block_code, is_by_election),
    coalesce(is_by_election, false) as is_by_election
from candidates
