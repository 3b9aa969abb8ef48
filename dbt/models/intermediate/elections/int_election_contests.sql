with candidates as (
    select * from {{ ref('int_election_candidate_versions') }}
    where tier not in ('closed_list', 'open_list')
),

shares as (
    select
        *,
        abs(vote_share - votes / nullif(sum(votes::decimal(18, 3)) over contest, 0)) as share_error
    from candidates
    window contest as (partition by version, contest_id)
),

tallies as (
    select
        version,
        contest_id,
        source,
        house,
        election_number,
        election_year,
        is_by_election,
        tier,
        district,
        min(source_file) as source_file,
        min(source_row) as source_row,
        max(seats) as seats,
        max(valid_votes) as stated_votes,
        count(distinct seats) > 1 or count(distinct valid_votes) > 1 as is_inconsistent,
        -- Equal rows are already removed, so these copies disagree on the votes or the result.
        count(*) > count(distinct [{{ display_name('name') }}, party_label, source_person_id])
            as has_conflicting_rows,
        -- Summed as decimals, so that the order of the rows cannot change the last digit.
        sum(votes::decimal(18, 3))::double as summed_votes,
        count(*) as n_candidates,
        count(*) - count(votes) as n_without_votes,
        count(*) filter (where {{ is_capped('votes') }}) as n_capped,
        count(*) filter (where outcome = 'district') as n_winners,
        min(votes) filter (where outcome = 'district') as lowest_winner,
        max(votes) filter (where outcome != 'district') as highest_loser,
        if(bool_or(voids_shares), null, max(share_error)) as worst_share_error,
        count(*) filter (where share_error > 0.001) as n_share_errors
    from shares
    group by all
),

contests as (
    select
        *,
        -- An extract, or a user's table with a stated total, need not list every candidate.
        source = 'reed_smith_extract'
        or (source = 'own' and stated_votes is not null) as may_be_partial,
        coalesce(
            stated_votes,
            if(n_without_votes + n_capped = 0 and n_candidates > n_winners, summed_votes, null)
        ) as valid_votes
    from tallies
)

select * from contests
