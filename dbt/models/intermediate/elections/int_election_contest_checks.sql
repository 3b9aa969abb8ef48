with contests as (
    select * from {{ ref('int_election_contests') }}
),

best_totals as (
    select
        *,
        first(valid_votes) over best as best_votes,
        first(source) over best as best_source
    from contests
    window best as (
        partition by version, house, election_number, is_by_election, tier, district
        order by valid_votes is null, {{ election_source_rank('source') }}
    )
),

-- Each check gives its name, whether it fires, whether it voids the votes, and its evidence.
checks as (
    select
        *,
        -- noqa: disable=AL03,LT02
        unnest([
            ('seat_count',
             n_winners > seats or (n_winners < seats and not may_be_partial),
             true, format('{} elected to {} seats', n_winners, seats)),
            ('inconsistent_district', is_inconsistent,
             true, 'its rows state different seats or totals'),
            ('conflicting_rows', has_conflicting_rows,
             true, 'a candidate has several rows, with different votes or results'),
            ('loser_outpolls_winner', highest_loser > lowest_winner and n_capped = 0,
             true, format('a loser has {:.0f}, a winner {:.0f}', highest_loser, lowest_winner)),
            -- No winner may have under an eighth of the votes for each seat (Public Offices
            -- Election Act, article 95; the bar is higher outside the national district).
            ('below_legal_minimum', lowest_winner < valid_votes / seats / 8 or valid_votes = 0,
             true, format('a winner has {:.0f} of {:.0f} votes', lowest_winner, valid_votes)),
            ('capped_votes', n_capped > 0,
             false, format('votes stop at 999,999.99 for {} of its candidates', n_capped)),
            ('total_mismatch',
             summed_votes - stated_votes > 50
             or (stated_votes - summed_votes > 50 and not may_be_partial),
             abs(summed_votes - stated_votes) > stated_votes / 100
             and n_capped + n_without_votes = 0,
             format('votes add up to {:.0f}, not to {:.0f}', summed_votes, stated_votes)),
            ('no_total', valid_votes is null,
             true, 'no total is stated, and losers or their votes are missing'),
            -- A wrong vote moves every share; a single wrong share is only a wrong share.
            ('share_mismatch', worst_share_error > 0.005,
             n_share_errors > 1,
             format('the votes contradict {} of its shares, by up to {:.1f} points',
                    n_share_errors, 100 * worst_share_error)),
            ('sources_disagree', not is_by_election and abs(valid_votes - best_votes) > 50,
             false, format('total {:.0f} here, {:.0f} in {}', valid_votes, best_votes, best_source))
        ]::struct(fault text, fires boolean, voids_votes boolean, detail text)[], recursive := true)
    -- noqa: enable=AL03,LT02
    from best_totals
)

select
    version,
    contest_id,
    source,
    house,
    election_year,
    tier,
    district,
    source_file,
    source_row,
    fault,
    voids_votes,
    detail
from checks
where fires
