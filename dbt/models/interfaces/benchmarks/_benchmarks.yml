models:
  - name: input_benchmark_rows
    description: One row for each name and topic in an imported or built-in benchmark.
    columns:
      - {name: row_id, data_type: bigint, description: "The row number, from 1."}
      - {name: benchmark, data_type: varchar, description: The benchmark's name.}
      - {name: name, data_type: varchar, description: "A legislator or a party, by name or ID."}
      - {name: house, data_type: varchar, description: lower or upper. Null for both.}
      - {name: value, data_type: double, description: The benchmark's score.}
      - {name: as_of_date, data_type: date, description: "The date of the measurement, if stated."}
      - {name: source_file, data_type: varchar, description: The imported file. Null if built in.}
      - {name: source_row, data_type: integer, description: The row in source_file.}
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
  - name: input_benchmark_values
    description: Each legislator's value in each benchmark, and their party (null for independents).
    columns:
      - {name: benchmark, data_type: varchar, description: The benchmark's name.}
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: as_of_date, data_type: date, description: "The date of the measurement, if stated."}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: value, data_type: double, description: The benchmark's score.}
      - {name: is_party_score, data_type: boolean, description: Whether `value` is the party's score.}
      - {name: expert_position, data_type: double, description: The party's position in the topic's settings.}
      - {name: party, data_type: varchar, description: The party at the speech nearest to as_of_date.}

unit_tests:
  - name: a_partys_score_goes_to_those_who_sat_for_it_on_the_date
    model: input_benchmark_values
    given:
      - input: ref('int_benchmark_matches')
        format: csv
        rows: |
          benchmark,topic,party,legislator_id,value,as_of_date,house
          then,sea,港党,,1,2010-01-01,lower
          now,sea,港党,,1,,
          survey,sea,,moved,3,2010-01-01,
      - input: ref('legislator_terms')
        format: csv
        rows: |
          legislator_id,house,start_date,end_date
          moved,lower,2009-01-01,
          retired,lower,2000-01-01,2005-01-01
          upper,upper,2009-01-01,
      - input: ref('int_attributed_appearances')
        format: csv
        rows: |
          legislator_id,speech_date,party
          moved,2010-03-01,港党
          moved,2020-01-01,山党
          retired,2004-01-01,港党
          upper,2010-01-01,港党
      - input: source('computed', 'expert_positions')
        format: sql
        rows: select 'sea' as topic, 'port' as party_id, 0.5::double as value
      - input: ref('party_history')
        rows: [{party_id: port, party: 港党}]
    expect:
      format: csv
      rows: |
        benchmark,legislator_id,party,is_party_score,expert_position
        then,moved,港党,true,0.5
        now,retired,港党,true,0.5
        now,upper,港党,true,0.5
        survey,moved,港党,false,0.5
