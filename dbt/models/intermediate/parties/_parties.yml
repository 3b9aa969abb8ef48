models:
  - name: int_party_labels
    description: Every name and abbreviation of each party, with the days on which it means that party.
  - name: int_party_descent
    description: Each party with itself and every party that grew out of it.
  - name: int_group_spells
    description: The map from groups to parties, shipped and added by the user.
  - name: int_member_days
    description: Each distinct person, group and day for which a party has to be found.
  - name: int_group_parties
    description: The parties in each group on each day that it spoke or voted.
  - name: int_group_statuses
    description: The same, with each party's relation to the cabinet on the day.
  - name: int_party_sightings
    description: Spans in which a person is known to have belonged to a party.
  - name: int_own_parties
    description: The member's own party, for members of joint groups of whom it is known.
  - name: int_election_parties
    description: The party under which each seat was won.
  - name: int_member_day_parties
    description: The party and government status that the group gives, before the check.
  - name: int_member_party_overrides
    description: Each override on each day that it covers. The party is null if its name is unknown on the day.
  - name: int_party_run_days
    description: Member days with their override and their run.
  - name: int_party_runs
    description: A member's consecutive speaking days under one party within one term, and each election.
  - name: int_party_corrections
    description: The runs whose group is taken to be a mistake, with the party that replaces it.
  - name: int_appearance_parties
    description: The party and government status of each appearance.
    columns:
      - name: appearance_id
        data_tests: [unique]

unit_tests:
  - name: coalitions_change_on_the_day
    description: August 1993, June 1994, September 2009, May 2010, December 2012 and October 2025.
    model: int_group_statuses
    given:
      - input: ref('government_parties')
      - {input: ref('stg_overrides__government_parties'), rows: []}
      - {input: ref('int_party_labels'), rows: []}
      - input: ref('int_group_parties')
        format: csv
        rows: |
          group_name,party,on_date,kind
          自由民主党,自由民主党,1993-08-08,party
          自由民主党,自由民主党,1993-08-09,party
          日本社会党,日本社会党,1993-08-08,party
          日本社会党,日本社会党,1993-08-09,party
          民主改革連合,民主改革連合,1993-08-09,party
          日本共産党,日本共産党,1993-08-09,party
          日本社会党,日本社会党,1994-06-29,party
          日本社会党,日本社会党,1994-06-30,party
          自由民主党,自由民主党,1994-06-29,party
          自由民主党,自由民主党,1994-06-30,party
          新生党,新生党,1994-06-29,party
          新生党,新生党,1994-06-30,party
          新党さきがけ,新党さきがけ,1994-06-29,party
          新党さきがけ,新党さきがけ,1994-06-30,party
          民主党,民主党,2009-09-15,party
          民主党,民主党,2009-09-16,party
          公明党,公明党,2009-09-15,party
          公明党,公明党,2009-09-16,party
          社会民主党,社会民主党,2010-05-29,party
          社会民主党,社会民主党,2010-05-30,party
          国民新党,国民新党,2010-05-30,party
          民主党,民主党,2012-12-25,party
          民主党,民主党,2012-12-26,party
          自由民主党,自由民主党,2012-12-25,party
          自由民主党,自由民主党,2012-12-26,party
          公明党,公明党,2025-10-09,party
          公明党,公明党,2025-10-10,party
          日本維新の会,日本維新の会,2025-10-20,party
          日本維新の会,日本維新の会,2025-10-21,party
    expect:
      format: csv
      rows: |
        party,on_date,government_status
        自由民主党,1993-08-08,cabinet
        自由民主党,1993-08-09,opposition
        日本社会党,1993-08-08,opposition
        日本社会党,1993-08-09,cabinet
        民主改革連合,1993-08-09,outside_support
        日本共産党,1993-08-09,opposition
        日本社会党,1994-06-29,opposition
        日本社会党,1994-06-30,cabinet
        自由民主党,1994-06-29,opposition
        自由民主党,1994-06-30,cabinet
        新生党,1994-06-29,cabinet
        新生党,1994-06-30,opposition
        新党さきがけ,1994-06-29,outside_support
        新党さきがけ,1994-06-30,cabinet
        民主党,2009-09-15,opposition
        民主党,2009-09-16,cabinet
        公明党,2009-09-15,cabinet
        公明党,2009-09-16,opposition
        社会民主党,2010-05-29,cabinet
        社会民主党,2010-05-30,opposition
        国民新党,2010-05-30,cabinet
        民主党,2012-12-25,cabinet
        民主党,2012-12-26,opposition
        自由民主党,2012-12-25,opposition
        自由民主党,2012-12-26,cabinet
        公明党,2025-10-09,cabinet
        公明党,2025-10-10,opposition
        日本維新の会,2025-10-20,opposition
        日本維新の会,2025-10-21,outside_support

  - name: small_allies_and_the_unaligned_are_not_opposition
    model: int_group_statuses
    given:
      - input: ref('government_parties')
      - {input: ref('stg_overrides__government_parties'), rows: []}
      - {input: ref('int_party_labels'), rows: []}
      - input: ref('int_group_parties')
        format: csv
        rows: |
          group_name,party,on_date,kind,is_leading
          joint,自由民主党,2017-03-01,party,true
          joint,日本のこころ,2017-03-01,party,false
          joint,自由民主党,2009-11-01,party,true
          joint,改革クラブ,2009-11-01,party,false
          alone,緑風会,1950-11-01,unaligned,false
    expect:
      format: csv
      rows: |
        party,government_status
        自由民主党,cabinet
        日本のこころ,outside_support
        自由民主党,opposition
        改革クラブ,opposition
        緑風会,
