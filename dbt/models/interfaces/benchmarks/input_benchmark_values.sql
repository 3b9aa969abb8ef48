with matches as (
    select * from {{ ref('int_benchmark_matches') }}
    where problem is null
),

terms as (
    select * from {{ ref('legislator_terms') }}
),

party_days as (
    select
        legislator_id,
        speech_date,
        max(party) as party
    from {{ ref('int_attributed_appearances') }}
    where party is not null and legislator_id is not null
    group by legislator_id, speech_date
),

dates as (
    select distinct as_of_date from matches
),

-- The party at the speech nearest to the benchmark's date, or at the latest if it has none.
members as (
    select
        dates.as_of_date,
        party_days.legislator_id,
        arg_min(
            party_days.party,
            (
                abs(party_days.speech_date - coalesce(dates.as_of_date, date '9999-12-31')),
                party_days.speech_date
            )
        ) as party
    from party_days
    cross join dates
    group by dates.as_of_date, party_days.legislator_id
),

of_people as (
    select
        matches.* exclude (matches.party),
        members.party,
        false as is_party_score
    from matches
    left join members
        on
            matches.legislator_id = members.legislator_id
            and matches.as_of_date is not distinct from members.as_of_date
    where matches.legislator_id is not null
),

-- A party's score goes to each of its members who sat in that house on that date.
of_parties as (
    select
        matches.* exclude (matches.legislator_id),
        members.legislator_id,
        true as is_party_score
    from matches
    inner join members
        on
            matches.party = members.party
            and matches.as_of_date is not distinct from members.as_of_date
    where
        (matches.house is null and matches.as_of_date is null)
        or exists (
            select 1 from terms
            where
                terms.legislator_id = members.legislator_id
                and coalesce(terms.house = matches.house, true)
                and coalesce(terms.start_date <= matches.as_of_date, true)
                and coalesce(terms.end_date >= matches.as_of_date, true)
        )
),

experts as (
    select
        positions.topic,
        parties.party,
        avg(positions.value) as expert_position
    from {{ source('computed', 'expert_positions') }} as positions
    inner join {{ ref('party_history') }} as parties on positions.party_id = parties.party_id
    group by positions.topic, parties.party
),

scored as (
    select * from of_people
    union all by name
    select * from of_parties
)

select
    scored.benchmark,
    scored.topic,
    scored.as_of_date,
    scored.legislator_id,
    scored.value,
    scored.is_party_score,
    experts.expert_position,
    nullif(scored.party, '無所属') as party
from scored
left join experts on scored.topic = experts.topic and scored.party = experts.party
