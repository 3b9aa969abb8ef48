-- One row for each seat that a source lists. Each field comes from the best source that has it.
with wins as (
    select
        wins.*,
        sightings.legislator_id,
        -- Two seats in one period need a source that lists both. Otherwise sources merely disagree.
        count(distinct wins.entry = 'general') over (
            partition by sightings.legislator_id, wins.house, wins.election_number, wins.source
        ) > 1 as is_listed_twice,
        three_year.win_id is not null as is_three_year
    from {{ ref('int_wins') }} as wins
    inner join {{ ref('int_sighting_legislators') }} as sightings
        on wins.win_id = sightings.sighting_id
    left join {{ ref('int_three_year_wins') }} as three_year on wins.win_id = three_year.win_id
    where sightings.legislator_id is not null
),

keyed as (
    select
        *,
        entry <> 'general' and bool_or(is_listed_twice) over (
            partition by legislator_id, house, election_number
        ) as is_second_seat
    from wins
),

ranked as (
    select
        *,
        row_number() over seat as precedence,
        first(entry) over seat as seat_entry,
        first(tier ignore nulls) over seat as seat_tier
    from keyed
    window seat as (
        partition by legislator_id, house, election_number, is_second_seat
        order by source_rank, win_id
        rows between unbounded preceding and unbounded following
    )
),

merged as (
    select
        legislator_id,
        house,
        election_number,
        is_second_seat,
        seat_entry as entry,
        seat_tier as tier,
        arg_min(election_date, precedence) filter (where entry = seat_entry) as election_date,
        max(from_date) filter (where entry = seat_entry) as from_date,
        min(started_by_date) filter (where entry = seat_entry) as started_by_date,
        min(until_date) as until_date,
        min(vacated_by_date) filter (where entry = seat_entry and tier = seat_tier)
            as vacated_by_date,
        arg_min(district, precedence) filter (where tier = seat_tier) as district,
        arg_min(party_label, precedence) as party_label,
        arg_min(wins_to_date, precedence) as wins_to_date,
        bool_or(
            seat_entry = 'general' and house = 'upper'
            and (is_three_year or until_date - from_date < 4 * 365)
        ) as is_three_year,
        -- Votes and quota are taken together, never from two sources.
        first(
            struct_pack(votes, valid_votes, seats, droop_quota, electoral_strength, source)
            order by electoral_strength is null, votes is null, precedence
        ) filter (where tier is not distinct from seat_tier) as tally
    from ranked
    group by all
)

select
    merged.* exclude (tally, is_second_seat, until_date, vacated_by_date, tier),  -- noqa: RF02
    -- Whoever won at a poll, but in none of its districts, won nationwide.
    case
        when merged.tier is not null then merged.tier
        when merged.entry <> 'general' or not periods.covers_districts then null
        when merged.election_number <= 12 then 'national'
        when merged.election_number <= 18 then 'closed_list'
        else 'open_list'
    end as tier,
    unnest(merged.tally),  -- noqa: AL03
    -- Which half of the upper house a filled vacancy belongs to is seldom recorded. It is taken to
    -- outlast the next election only if a win there would be known.
    least(merged.vacated_by_date, if(
        merged.is_three_year
        or (
            merged.entry <> 'general' and merged.wins_to_date is null
            and not following.covers_districts
        ),
        periods.until_date, merged.until_date
    )) as until_date
from merged
inner join {{ ref('int_house_periods') }} as periods
    on merged.house = periods.house and merged.election_number = periods.election_number
left join {{ ref('int_house_periods') }} as following
    on merged.house = following.house and merged.election_number + 1 = following.election_number
