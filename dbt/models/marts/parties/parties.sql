with parties as (
    select * from {{ ref('party_history') }}
),

last_heirs as (
    select
        party_id,
        last(heir_id order by last_move_date nulls first) as lineage_id
    from {{ ref('int_party_descent') }}
    where is_succession
    group by party_id
)

select
    parties.party_id,
    parties.party,
    parties.party_en,
    parties.kind,
    parties.start_date,
    parties.end_date,
    parties.successor_id,
    parties.split_from_id,
    last_heirs.lineage_id,
    parties.party_family
from parties
inner join last_heirs on parties.party_id = last_heirs.party_id
