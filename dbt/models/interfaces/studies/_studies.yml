sources:
  - name: computed
    tables:
      - name: roll_call_votes
        description: The names that the minutes list for and against, on the days that studies name.

models:
  - name: input_candidacies
    description: >-
      Each candidate of a general election, with the party that they stood for. It is null where the
      label is no known party's.
    columns:
      - {name: house, data_type: varchar, description: lower or upper.}
      - {name: election_date, data_type: date, description: The polling day.}
      - {name: district, data_type: varchar, description: The district or list.}
      - {name: name, data_type: varchar, description: The candidate's name in the source.}
      - {name: party_label, data_type: varchar, description: The party's name in the source.}
      - {name: party, data_type: varchar, description: The party that party_label meant on election_date.}
      - {name: has_lost, data_type: boolean, description: Whether the candidate lost there.}
  - name: input_study_names
    description: >-
      Each name in a roll call, a list of candidates or overrides/outcomes.csv, with every
      legislator who bears it in some spelling.
    columns:
      - {name: name, data_type: varchar, description: The name as its source spells it.}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}

unit_tests:
  - name: a_candidate_stands_for_the_party_that_the_label_meant_that_day
    model: input_candidacies
    given:
      - input: ref('int_election_dated_candidates')
        format: csv
        rows: |
          name,party_label,election_date,is_by_election
          short,自民党,1993-07-18,false
          unendorsed,無所属 (自民),1993-07-18,false
          unknown,架空党,1993-07-18,false
          too_early,自民党,1953-04-19,false
          by_election,自民党,1993-07-18,true
      - input: ref('int_party_labels')
        format: csv
        rows: |
          party_id,label,start_date,end_date
          ldp,自民党,1955-11-15,9999-12-31
          independent,無所属,1947-01-01,9999-12-31
      - input: ref('party_history')
        format: csv
        rows: |
          party_id,party
          ldp,自由民主党
          independent,無所属
    expect:
      format: csv
      rows: |
        name,party
        short,自由民主党
        unendorsed,無所属
        unknown,
        too_early,
