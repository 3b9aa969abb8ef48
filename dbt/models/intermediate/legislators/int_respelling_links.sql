-- Spellings that are one person because they hold one seat, or one ID in a source.
with seen as (
    select distinct
        name_key,
        {{ shorten_vowels('reading_key') }} as reading_key,
        source,
        source_person_id,
        house,
        election_number,
        from_date,
        until_date,
        tier,
        district
    from {{ ref('int_sightings') }}
    where
        is_member
        and house is not null
        and name_key not in {{ listed_namesakes() }}
),

-- Periods in which every sitting member is listed, so that an unlisted name is likely a respelling.
fully_listed as (
    select
        house,
        election_number
    from {{ ref('int_house_periods') }}
    qualify
        is_complete
        and (house = 'lower' or lag(is_complete) over (partition by house order by election_number))
),

pairs as (
    select
        odd.name_key,
        listed.name_key as other_key
    from seen as odd
    inner join seen as listed
        on
            odd.house = listed.house
            and odd.election_number = listed.election_number
            and odd.tier = listed.tier
            and odd.district = listed.district
    where
        odd.tier in ('sntv', 'smd', 'prefectural')
        and (levenshtein(odd.name_key, listed.name_key) = 1 or odd.reading_key = listed.reading_key)
    union
    select
        odd.name_key,
        listed.name_key as other_key
    from seen as odd
    inner join fully_listed
        on odd.house = fully_listed.house and odd.election_number = fully_listed.election_number
    inner join seen as listed
        on
            odd.house = listed.house and odd.reading_key = listed.reading_key
            and odd.from_date >= listed.from_date and odd.from_date < listed.until_date
    where
        listed.tier is not null
        and levenshtein(odd.name_key, listed.name_key) <= 2
        and (
            odd.tier = listed.tier
            or odd.name_key not in (
                select seen.name_key from seen
                where seen.tier is not null
            )
        )
)

select
    name_key,
    min(other_key) as other_key
from pairs
where
    name_key <> other_key
    -- A source that lists both at once knows two people (川口博 and 川口浩 are read alike).
    and not exists (
        select 1 from seen as one
        inner join seen as other
            on one.source = other.source and one.house = other.house
        where
            one.name_key = pairs.name_key and other.name_key = pairs.other_key
            and one.from_date < other.until_date and one.until_date > other.from_date
    )
group by name_key
having count(*) = 1
union
select
    one.name_key,
    other.name_key as other_key
from seen as one
inner join seen as other
    on one.source = other.source and one.source_person_id = other.source_person_id
where
    one.name_key < other.name_key
    and (
        one.reading_key = other.reading_key
        or left(one.name_key, 2) = left(other.name_key, 2)
        or right(one.name_key, 2) = right(other.name_key, 2)
    )
