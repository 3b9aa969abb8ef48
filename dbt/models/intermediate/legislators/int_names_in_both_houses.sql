-- Names held by one person in each house. A member who moves leaves the first house behind.
with sightings as (
    select
        *,
        {{ shorten_vowels('reading_key') }} as short_reading,
        -- Equal for 自民 and 自由民主党, and for 共産 and 日本共産党. Null for a label in English.
        nullif(regexp_extract(party_label, '^(?:日本)?([^ -~])', 1), '') as party_initial
    from {{ ref('int_named_sightings') }}
    -- A mid-term entrant's first day is often unknown, so it cannot be put in order.
    where is_member and house is not null and coalesce(entry, 'general') = 'general'
    window by_name as (partition by person_name)
    qualify min(house) over by_name <> max(house) over by_name
),

moves as (
    select
        *,
        coalesce(
            house <> last(if(entry is null, null, house) ignore nulls) over in_order
            and seen_date < max(if(entry is null, null, until_date)) over in_house,
            false
        ) as is_in_former_seat
    from sightings
    window
        in_order as (partition by person_name order by seen_date, sighting_id),
        in_house as (partition by person_name, house order by seen_date, sighting_id)
),

parties as (
    select
        person_name,
        house,
        list(distinct party_initial) filter (where party_initial is not null) as party_initials
    from sightings
    group by all
),

steps as (
    select
        *,
        lag(house) over in_order as previous_house,
        lag(seen_date) over in_order as previous_date,
        lag(party_label) over in_order as previous_label,
        lag(source) over in_order as previous_source
    from moves
    where not is_in_former_seat
    window in_order as (partition by person_name order by seen_date, sighting_id)
),

crossings as (
    select
        *,
        lag(seen_date, 2) over (partition by person_name order by seen_date, sighting_id)
            as two_crossings_ago
    from steps
    where house <> previous_house
)

-- Still in an old seat after winning one in the other house. One or two days of speeches for the
-- same party are more likely an error in the speaker field.
select moves.person_name from moves
inner join parties on moves.person_name = parties.person_name and moves.house <> parties.house
where moves.is_in_former_seat
group by moves.person_name
having
    count(distinct moves.seen_date) > 2
    or bool_or(moves.source <> 'minutes')
    or not bool_or(list_contains(parties.party_initials, moves.party_initial))
union
-- Back and forth, or in the other house and another group within a month.
select person_name from crossings
where
    seen_date - two_crossings_ago < 730
    or (
        source = 'minutes' and previous_source = 'minutes'
        and seen_date - previous_date < 30
        and left(party_label, 2) <> left(previous_label, 2)
    )
union
-- Read differently.
select person_name from sightings
where reading_key is not null
group by person_name
having not list_has_any(
    list(distinct short_reading) filter (where house = 'lower'),
    list(distinct short_reading) filter (where house = 'upper')
)
