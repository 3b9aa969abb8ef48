-- The parties in each group on each day that the group spoke or voted.
with group_days as (
    select
        group_name,
        house,
        speech_date as on_date
    from {{ ref('int_member_days') }}
    union
    select
        unnest(groups_for || groups_against) as group_name,
        'lower' as house,
        lower_vote_date as on_date
    from {{ ref('stg_smartnews__bills') }}
    where lower_vote_date is not null
),

spells as (
    select * from {{ ref('int_group_spells') }}
),

descent as (
    select * from {{ ref('int_party_descent') }}
),

parties as (
    select * from {{ ref('party_history') }}
),

-- The API's group can be stale, so a shipped name outside its dates falls to its nearest spell.
-- The house only breaks ties, since ministers and sponsors speak in the other house.
nearest_spells as (
    select
        group_days.*,
        spells.party_id,
        spells.is_leading,
        greatest(
            0, spells.start_date - group_days.on_date, group_days.on_date - spells.end_date + 1
        ) as days_off
    from group_days
    inner join spells on {{ fold_label('group_days.group_name') }} = spells.group_key
    where days_off = 0 or spells.source_rank > 1
    qualify rank() over (
        partition by group_days.group_name, group_days.house, group_days.on_date
        order by days_off, coalesce(spells.house != group_days.house, false), spells.source_rank
    ) = 1
)

select
    nearest_spells.group_name,
    nearest_spells.house,
    nearest_spells.on_date,
    coalesce(heirs.party_id, nearest_spells.party_id) as party_id,
    coalesce(heirs.party, nearest_spells.party_id) as party,
    coalesce(heirs.kind, 'party') as kind,
    bool_or(nearest_spells.is_leading) as is_leading
from nearest_spells
left join parties on nearest_spells.party_id = parties.party_id
left join descent on parties.party_id = descent.party_id and descent.is_succession
left join parties as heirs on descent.heir_id = heirs.party_id
where
    -- A renamed or merged party goes by its successor's name from that day on.
    nearest_spells.on_date >= coalesce(descent.last_move_date, nearest_spells.on_date)
    and (heirs.end_date is null or nearest_spells.on_date < heirs.end_date)
    -- A name outside its dates counts only from the party's founding to a year after its end.
    and (
        nearest_spells.days_off = 0
        or nearest_spells.on_date
        between parties.start_date and coalesce(parties.end_date + 365, date '9999-12-31')
    )
group by all
