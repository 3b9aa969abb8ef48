with candidates as (
    select * from {{ ref('int_election_candidate_versions') }}
),

stated_lists as (
    select * from {{ ref('stg_yanai__lists') }}
),

-- Reed-Smith keeps a dual candidate in the district's row, with the list's seats beside it.
lists as (
    select
        version,
        source,
        house,
        election_year,
        party_label,
        if(tier = 'smd', block, district) as district,
        if(tier = 'open_list', tier, 'closed_list') as tier,
        max(list_seats) as list_seats,
        count(*) filter (where outcome = 'list') as n_winners,
        min(source_file) as source_file,
        min(source_row) as source_row
    from candidates
    where
        not is_by_election
        and source != 'reed_smith_extract'
        and (tier in ('closed_list', 'open_list') or list_seats is not null)
    group by all
),

list_seat_counts as (
    select
        lists.*,
        'list_seat_count' as fault,
        format(
            '{}: {} elected to {} seats', coalesce(lists.party_label, 'no party'),
            lists.n_winners, coalesce(lists.list_seats, stated_lists.seats_won)
        ) as detail
    from lists
    left join stated_lists
        on
            lists.source = 'yanai'
            and lists.house = stated_lists.house
            and lists.election_year = stated_lists.election_year
            and lists.district = stated_lists.district
            and lists.party_label = stated_lists.party_label
    where lists.n_winners != coalesce(lists.list_seats, stated_lists.seats_won)
),

unknown_results as (
    select
        version,
        source,
        house,
        election_year,
        tier,
        district,
        source_file,
        source_row,
        'no_result' as fault,
        name || ' has no result, or one with an unknown code' as detail
    from candidates
    where outcome is null
),

repeated_rows as (
    select
        version,
        source,
        house,
        election_year,
        tier,
        district,
        source_file,
        source_row,
        'repeated_row' as fault,
        format('{} has {} equal rows, and one is counted', name, row_count) as detail
    from candidates
    where row_count > 1
),

unknown_elections as (
    select
        version,
        source,
        house,
        election_year,
        'unknown_election' as fault,
        min(source_file) as source_file,
        min(source_row) as source_row,
        format(
            'the calendar has no general election of {}: mend the date, mark the rows as a '
            || 'by_election, or add it to overrides/elections.csv', stated_date
        ) as detail
    from candidates
    where election_number is null
    group by version, source, house, election_year, stated_date
)

select * exclude (party_label, list_seats, n_winners) from list_seat_counts  -- noqa: AM07
union all by name
select * from unknown_results
union all by name
select * from repeated_rows
union all by name
select * from unknown_elections
