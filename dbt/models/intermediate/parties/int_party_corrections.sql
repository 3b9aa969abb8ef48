-- Runs whose group is taken to be a mistake, with the party that the evidence on both sides gives.
-- docs/methods/roles-and-parties.md explains the thresholds.
with sightings as (
    select
        *,
        if(is_election, 10, n_days) as weight
    from {{ ref('int_party_runs') }}
),

descent as (
    select * from {{ ref('int_party_descent') }}
),

parties as (
    select * from {{ ref('party_history') }}
),

-- Each party with itself, its successors and its predecessors.
equivalents as (
    select
        party_id,
        list(distinct other_id) as party_ids
    from (
        select
            unnest([party_id, heir_id]) as party_id,
            unnest([heir_id, party_id]) as other_id
        from descent
        where is_succession
    )
    group by party_id
),

-- The parties outside the run's group that the member had before it, under their names of the time.
candidates as (
    select distinct
        runs.*,
        parties.party_id as expected_id
    from sightings as runs
    inner join sightings
        on runs.legislator_id = sightings.legislator_id and runs.first_date >= sightings.first_date
    inner join descent on sightings.party_id = descent.party_id and descent.is_succession
    inner join parties on descent.heir_id = parties.party_id
    where
        not runs.is_overridden
        and not list_contains(runs.group_party_ids, parties.party_id)
        and runs.first_date >= coalesce(descent.last_move_date, parties.start_date)
        and runs.last_date < coalesce(parties.end_date, date '9999-12-31')
),

evidence as (
    select
        candidates.run_id,
        candidates.expected_id,
        sightings.weight,
        sightings.is_election,
        list_contains(expected.party_ids, sightings.party_id) as is_for_expected,
        list_contains(stated.party_ids, sightings.party_id) as is_for_stated,
        case
            when sightings.first_date <= candidates.first_date
                then least(sightings.last_date, candidates.first_date)
        end as before_date,
        case
            when sightings.last_date >= candidates.last_date
                then greatest(sightings.first_date, candidates.last_date)
        end as after_date
    from candidates
    inner join sightings
        on
            candidates.legislator_id = sightings.legislator_id
            and candidates.run_id is distinct from sightings.run_id
    inner join equivalents as expected on candidates.expected_id = expected.party_id
    left join equivalents as stated on candidates.party_id = stated.party_id
),

gaps as (
    select
        run_id,
        expected_id,
        max(before_date) filter (where is_for_expected) as gap_start,
        min(after_date) filter (where is_for_expected) as gap_end,
        sum(weight) filter (where is_for_expected) as expected_weight,
        bool_or(is_for_expected and not is_election) as has_spoken_for_expected,
        arg_max(is_for_expected, before_date) filter (where is_election) as was_elected,
        arg_min(is_for_expected, after_date) filter (where is_election) as is_reelected
    from evidence
    group by all
),

undisputed_gaps as (
    select gaps.*
    from gaps
    inner join evidence on gaps.run_id = evidence.run_id and gaps.expected_id = evidence.expected_id
    group by all
    having
        -- No election in the gap, and the expected party prevails in the year after it.
        not bool_or(
            evidence.is_election
            and coalesce(evidence.before_date, evidence.after_date)
            between gaps.gap_start + 1 and gaps.gap_end - 1
        )
        and sum(
            evidence.weight
            * (evidence.is_for_expected::int - coalesce(evidence.is_for_stated::int, 0))
        ) filter (where evidence.after_date <= gaps.gap_end + 365) > 0
),

checked as (
    select
        candidates.*,
        gaps.* exclude (gaps.run_id, gaps.expected_id),
        -- Members do leave for a splinter, a caucus or no party, and return.
        expected.kind != 'party'
        or coalesce(stated.kind != 'party', false)
        or coalesce(expected.split_from_id = stated.party_id, false)
        or exists (
            select 1 from descent
            where
                list_contains(equivalents.party_ids, descent.party_id)
                and list_contains(candidates.group_party_ids, descent.heir_id)
                and descent.first_move_date >= gaps.gap_start
        )
        or coalesce(stated.split_from_id = expected.party_id, false) as is_plausible_switch
    from candidates
    inner join undisputed_gaps as gaps
        on candidates.run_id = gaps.run_id and candidates.expected_id = gaps.expected_id
    inner join parties as expected on candidates.expected_id = expected.party_id
    inner join equivalents on candidates.expected_id = equivalents.party_id
    left join parties as stated on candidates.party_id = stated.party_id
    where gaps.has_spoken_for_expected and gaps.expected_weight > candidates.n_days
)

select
    run_id,
    first(expected_id order by gap_end - gap_start, expected_id) as party_id
from checked
where
    gap_end - gap_start <= 60
    or (
        not is_plausible_switch
        and (
            (n_days <= 3 and gap_end - gap_start <= 730)
            or (
                was_elected
                and last_date - first_date <= 730
                and gap_end - last_date <= 2200
                and (n_days < 10 or is_reelected)
            )
        )
    )
group by run_id
