-- IDs that a legislator's sightings can have had when the home held less data.
with sightings as (
    select * from {{ ref('int_sighting_legislators') }}
    where legislator_id is not null
),

unseeded as (
    select * from sightings
    where is_member and person_name not in {{ listed_namesakes() }}
),

-- The first sighting in another era, or under a second group of one day, began a separate career
-- until later data joined the two.
joined as (
    select
        *,
        greatest(
            seen_date - max(seen_date) over earlier, min(seen_date) over earlier - seen_date
        ) > 365 * 25 and received_at > min(received_at) over earlier as is_in_other_era,
        min(group_stem) over same_day <> max(group_stem) over same_day as has_two_groups
    from unseeded
    window
        earlier as (
            partition by legislator_id order by arrival_index
            rows between unbounded preceding and 1 preceding
        ),
        same_day as (partition by legislator_id, house, seen_date)
),

career_starts as (
    select * from joined
    window by_group as (partition by legislator_id, house, group_stem)
    qualify
        is_in_other_era or (
            bool_or(has_two_groups) over by_group
            and arrival_index = min(arrival_index) over by_group and not is_first_arrival
        )
),

former_ids as (
    select
        legislator_id,
        {{ legislator_id('name_key') }} as former_id,
        is_shared_name as is_split
    from sightings
    where not is_shared_name or person_name not in {{ listed_namesakes() }}
    union
    select
        career_starts.legislator_id,
        {{ namesake_id('career_starts') }} as former_id,
        false as is_split
    from career_starts
    union
    -- Format 1 numbered the namesakes of a name from 2.
    select
        legislator_id,
        {{ legislator_id('person_name', 'unnest(generate_series(2, len(bearer_ids)))') }}
            as former_id,
        true as is_split
    from unseeded
    where is_shared_name
)

select * from former_ids
where former_id <> legislator_id
