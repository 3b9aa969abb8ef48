with candidates as (
    select * from {{ ref('int_election_candidate_versions') }}
    where version = 'corrected' and election_number is not null
),

contests as (
    select * from {{ ref('int_election_contests') }}
    where version = 'corrected'
),

void_contests as (
    select distinct contest_id from {{ ref('int_election_contest_checks') }}
    where version = 'corrected' and voids_votes
),

winners as (
    select
        *,
        -- Under SNTV a runner-up could succeed to the seat; now a loser enters only by the list.
        if(tier = 'smd' and outcome != 'district', 'closed_list', tier) as seat_tier
    from candidates
    where outcome != 'lost'
),

seats_won as (
    select
        winners.source,
        {{ election_source_rank('winners.source') }} as source_rank,
        winners.source_person_id,
        winners.name,
        winners.reading,
        winners.house,
        winners.election_number,
        winners.election_year,
        winners.election_date,
        winners.seat_tier as tier,
        winners.party_label,
        winners.wins_to_date,
        winners.received_at,
        contests.seats,
        case
            when winners.outcome = 'succession' then 'succession'
            when winners.is_by_election then 'by_election'
            else 'general'
        end as entry,
        if(winners.seat_tier = winners.tier, winners.district, winners.block) as district,
        if(winners.seat_tier = winners.tier, null, winners.district) as stood_in,
        if(
            winners.seat_tier = 'closed_list' or {{ is_capped('winners.votes') }}
            or (void_contests.contest_id is not null and contests.valid_votes is not null),
            null, winners.votes
        ) as votes,
        if(void_contests.contest_id is null, contests.valid_votes, null) as valid_votes
    from winners
    left join contests
        on winners.contest_id = contests.contest_id and winners.seat_tier = contests.tier
    left join void_contests on contests.contest_id = void_contests.contest_id
),

quotas as (
    select
        *,
        (floor(valid_votes / (seats + 1)) + 1)::bigint as droop_quota
    from seats_won
)

select
    * exclude (stood_in),
    votes / droop_quota as electoral_strength,
    max(stood_in) over seat as lost_district
from quotas
-- Yanai lists a dual candidate in the district file and in the list file.
window
    seat as (
        partition by
            source, house, election_number, election_year, election_date, entry, tier, district,
            name, reading, source_person_id, votes
    )
qualify row_number() over (seat order by stood_in nulls first, party_label) = 1
