-- あべ俊子 is 阿部俊子 if the kana fit that reading, the careers meet in one house, and nobody
-- else fits. The aliases seed holds the known cases; this finds those that it lacks.
with sightings as (
    select
        sightings.*,
        concat_ws('/', sightings.house, sightings.election_number) as period,
        periods.is_complete
    from {{ ref('int_sightings') }} as sightings
    inner join {{ ref('int_house_periods') }} as periods
        on sightings.house = periods.house and sightings.election_number = periods.election_number
    where sightings.is_member
),

names as (
    select
        name_key,
        list(distinct reading_key) filter (where reading_key is not null) as readings,
        list(distinct {{ shorten_vowels('reading_key') }})
        filter (where reading_key is not null) as short_readings,
        list(distinct source || '/' || period) as listings,
        list(distinct house) as houses,
        list(distinct period) as periods,
        list(distinct period) filter (where is_complete) as complete_periods,
        list(distinct district) filter (where district is not null) as districts,
        bool_or(is_win) as has_won,
        min(from_date) as from_date,
        max(until_date) as until_date,
        length(regexp_replace(name_key, '\P{Han}', '', 'g')) as n_kanji
    from sightings
    group by name_key
),

working_names as (
    select
        *,
        {{ kanji_pattern('name_key') }} as kanji_pattern,
        {{ kana_pattern('name_key') }} as kana_pattern,
        {{ shorten_vowels(kana_pattern('name_key')) }} as short_kana_pattern
    from names
    where regexp_matches(name_key, '\p{Hiragana}') and name_key not in {{ listed_namesakes() }}
)

-- noqa: disable=RF02
select
    working.name_key,
    min(other.name_key) as other_key
from working_names as working
inner join names as other
    on working.n_kanji < other.n_kanji and other.name_key like working.kanji_pattern
where
    (
        list_bool_or(list_transform(other.readings, lambda r: r like working.kana_pattern))
        or list_bool_or(
            list_transform(other.short_readings, lambda r: r like working.short_kana_pattern)
        )
    )
    -- Without a reading of its own, 松あきら would fit 松浦昭, so more is asked.
    and case
        when list_has_any(working.short_readings, other.short_readings) then true
        -- Sources can differ by one kana in the reading of the kanji that both names have.
        when working.readings is not null
            then
                working.n_kanji > 1 and list_has_any(working.periods, other.periods)
                and levenshtein(
                    list_min(working.short_readings), list_min(other.short_readings)
                ) = 1
        when working.n_kanji != 1 then list_has_any(working.periods, other.periods)
        when working.has_won then list_has_any(working.districts, other.districts)
        else list_has_any(working.complete_periods, other.periods)
    end
    and list_has_any(working.houses, other.houses)
    and working.from_date - interval 10 year < other.until_date
    and other.from_date - interval 10 year < working.until_date
    -- A source that lists both at once knows two people, but the minutes change spelling mid-term.
    and len(list_filter(
        list_intersect(working.listings, other.listings),
        lambda listing: working.readings is null or not starts_with(listing, 'minutes')
    )) = 0
group by working.name_key
having count(*) = 1
