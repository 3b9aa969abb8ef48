models:
  - name: int_election_candidates
    description: Every source's candidates in one shape, with districts and blocks named in Japanese.
  - name: int_election_dated_candidates
    description: >-
      Each candidate with the election's number and day. A by-election takes the number of the
      house's last general election. The number is null if the calendar lacks the election.
      Equal rows become one, with their row_count.
  - name: int_election_candidate_versions
    description: >-
      Each candidate once as published and once corrected, so that the checks
      show both what a source got wrong and whether a correction mends it.
  - name: int_election_contests
    description: The tally of each district's poll, for each source and version.
  - name: int_election_contest_checks
    description: One row for each check of seats, totals and shares that a poll fails.
  - name: int_election_candidate_checks
    description: Wrong numbers of list winners, missing results, repeated rows and unknown elections.
  - name: int_election_winners
    description: >-
      One row for each source and seat won. source_rank 1 decides. Votes and quota are null where a
      check doubts them; list seats have no quota. election_date is null for a by-election known
      only by its year, and is the general election's for a succession. lost_district is the
      district that a dual candidate lost.

unit_tests:
  - name: one_wrong_share_is_kept_and_one_wrong_vote_voids_the_district
    model: int_election_contest_checks
    given:
      - input: ref('int_election_contests')
        format: csv
        rows: |
          contest_id,district,source,seats,n_winners,valid_votes,worst_share_error,n_share_errors
          rounding,a,asano,1,1,1000,0.004,2
          share_typo,b,asano,1,1,1000,0.03,1
          vote_typo,c,asano,1,1,1000,0.03,3
    expect:
      format: csv
      rows: |
        contest_id,fault,voids_votes
        share_typo,share_mismatch,false
        vote_typo,share_mismatch,true
