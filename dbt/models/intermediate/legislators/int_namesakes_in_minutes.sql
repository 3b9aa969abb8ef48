-- Names that the minutes show to be several people in one house, with a row for each holder: a
-- reading or, where readings do not differ, a group.
with sightings as (
    select
        *,
        {{ shorten_vowels('reading_key') }} as short_reading
    from {{ ref('int_named_sightings') }}
    where source = 'minutes' and is_member and house is not null
),

readings as (
    select
        person_name,
        name_key,
        house,
        short_reading,
        list(distinct seen_date order by seen_date) as dates,
        list(distinct group_stem) filter (where group_stem is not null) as group_stems
    from sightings
    where short_reading is not null
    group by all
),

-- One odd reading may be a typing error, so the dates or the groups must also show two people.
by_reading as (
    select distinct
        one.person_name,
        one.house,
        one.short_reading as holder,
        true as is_reading
    from readings as one
    inner join readings as other
        on
            one.name_key = other.name_key and one.house = other.house
            and one.short_reading <> other.short_reading
    where
        list_has_any(one.dates, other.dates)
        or not list_has_any(one.group_stems, other.group_stems)
        or (
            least(len(one.dates), len(other.dates)) > 1
            and one.dates[1] < other.dates[-1] and other.dates[1] < one.dates[-1]
        )
),

-- Where a source lists the seat, a second group is an error in the minutes or the source has both.
days as (
    select
        sightings.person_name,
        sightings.house,
        list(distinct sightings.group_stem order by sightings.group_stem) as group_stems,
        count(*) over (partition by sightings.person_name, sightings.house) as day_count
    from sightings
    anti join {{ ref('int_named_sightings') }} as wins
        on
            wins.is_win and sightings.person_name = wins.person_name
            and sightings.house = wins.house
            and sightings.seen_date >= wins.from_date and sightings.seen_date < wins.until_date
    where sightings.group_stem is not null
    group by sightings.person_name, sightings.house, sightings.seen_date
),

-- A member who changes group can have both on one day, but not on several.
by_group as (
    select
        days.person_name,
        days.house,
        unnest(days.group_stems) as holder,
        false as is_reading
    from days
    anti join by_reading on days.person_name = by_reading.person_name
    where len(days.group_stems) > 1
    group by days.person_name, days.house, days.group_stems, days.day_count
    having count(*) > 1 or days.day_count <= 2
)

select * from by_reading
union
select * from by_group
