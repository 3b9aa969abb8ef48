-- Each party with itself and every party that grew out of it by renamings, mergers and splits.
with recursive parties as (
    select * from {{ ref('party_history') }}
),

moves as (
    select
        party_id as from_id,
        successor_id as to_id,
        end_date as move_date,
        true as is_succession
    from parties
    where successor_id is not null
    union all
    select
        split_from_id as from_id,
        party_id as to_id,
        start_date as move_date,
        false as is_succession
    from parties
    where split_from_id is not null
),

paths as (
    select
        party_id,
        party_id as heir_id,
        null::date as first_move_date,
        null::date as last_move_date,
        true as is_succession
    from parties
    union
    select
        paths.party_id,
        moves.to_id as heir_id,
        coalesce(paths.first_move_date, moves.move_date) as first_move_date,
        moves.move_date as last_move_date,
        paths.is_succession and moves.is_succession as is_succession
    from paths
    inner join moves on paths.heir_id = moves.from_id
    -- Time runs forwards, so a wing that rejoins its party does not loop.
    where paths.last_move_date is null or moves.move_date >= paths.last_move_date
)

select * from paths
