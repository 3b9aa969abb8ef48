-- A member's party within a joint group, from the nearest sighting that points to only one.
with member_groups as (
    select distinct
        member_days.legislator_id,
        statuses.group_name,
        statuses.house,
        statuses.on_date,
        statuses.party_id,
        statuses.has_leading_party and not statuses.is_leading as is_junior
    from {{ ref('int_member_days') }} as member_days
    inner join {{ ref('int_group_statuses') }} as statuses
        on
            member_days.group_name = statuses.group_name
            and member_days.house = statuses.house
            and member_days.speech_date = statuses.on_date
    where statuses.is_joint
),

sightings as (
    select * from {{ ref('int_party_sightings') }}
),

descent as (
    select * from {{ ref('int_party_descent') }}
),

terms as (
    select * from {{ ref('legislator_terms') }}
),

pairs as (
    select
        member_groups.*,
        sightings.party_id as seen_party_id,
        sightings.first_date > member_groups.on_date as is_later,
        greatest(sightings.first_date, least(sightings.last_date, member_groups.on_date))
            as seen_date
    from member_groups
    inner join sightings on member_groups.legislator_id = sightings.legislator_id
    asof left join terms
        on
            member_groups.legislator_id = terms.legislator_id
            and member_groups.on_date >= terms.election_date
    where
        -- One upper-house term back, or half a term ahead.
        seen_date - member_groups.on_date between -2200 and 1100
        -- Members change party at elections, so a past term does not outweigh the leading party.
        and not (member_groups.is_junior and coalesce(seen_date < terms.election_date, false))
),

-- A pair fits if party history leads from its earlier party to its later one between the two dates.
fits as (
    select distinct pairs.*
    from pairs
    left join descent
        on
            if(pairs.is_later, pairs.party_id, pairs.seen_party_id) = descent.party_id
            and if(pairs.is_later, pairs.seen_party_id, pairs.party_id) = descent.heir_id
            and descent.first_move_date >= least(pairs.seen_date, pairs.on_date)
            and descent.last_move_date <= greatest(pairs.seen_date, pairs.on_date)
    where pairs.party_id = pairs.seen_party_id or descent.party_id is not null
),

telling_fits as (
    select *
    from fits
    qualify
        (party_id = seen_party_id and not is_later)
        or count(*) over (
            partition by legislator_id, group_name, house, on_date, seen_party_id, seen_date
        ) = 1
)

select
    legislator_id,
    group_name,
    house,
    on_date,
    first(party_id order by is_later, abs(seen_date - on_date), party_id) as party_id
from telling_fits
group by all
