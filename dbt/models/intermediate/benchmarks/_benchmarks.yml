sources:
  - name: reference
    tables:
      - {name: own_benchmarks, description: "The user's surveys and expert scores."}
  - name: computed
    tables:
      - {name: expert_positions, description: Each topic's party_positions setting.}
      - {name: benchmark_correlations, description: How each method agrees with each benchmark.}

models:
  - name: int_benchmark_matches
    description: Each of those rows with its legislator or party, or the reason that it is not used.

unit_tests:
  - name: benchmark_names_match_one_person_or_party_or_are_not_used
    model: int_benchmark_matches
    given:
      - input: ref('input_benchmark_rows')
        format: csv
        rows: |
          row_id,benchmark,topic,name,value,as_of_date,house
          1,plain,sea,森澤　一,1,,
          2,plain,sea,林二,1,,
          3,plain,sea,誰某,1,,
          4,plain,sea,b1,,,
          5,plain,sea,港党,1,,
          6,dated,sea,林二,1,2021-10-01,
          7,dated,sea,森沢一,1,2021-10-01,
          8,dated,sea,a,2,2021-10-01,
          9,by_house,sea,林二,1,,upper
          10,experts,sea,港,1,,
          11,experts,sea,HILL,0,,
      - input: ref('legislators')
        format: sql
        rows: >-
          select unnest(['a', 'b1', 'b2']) as legislator_id, []::varchar[] as merged_ids,
          unnest([['森沢一', '森澤一'], ['林二'], ['林二']]) as spellings
      - input: ref('legislator_terms')
        format: csv
        rows: |
          legislator_id,house,start_date,end_date
          b1,upper,1960-01-01,1966-01-01
          b2,lower,2021-10-31,
      - input: ref('int_party_labels')
        format: csv
        rows: |
          party_id,label,start_date
          port,港党,2000-01-01
          port,港,2000-01-01
          hill,山党,2000-01-01
      - input: ref('party_history')
        rows: [{party_id: port, party: 港党}, {party_id: hill, party: 山党}]
    expect:
      format: csv
      rows: |
        row_id,legislator_id,party,problem
        1,a,,
        2,,,namesakes
        3,,,unknown_name
        4,b1,,no_value
        5,,,unknown_name
        6,b2,,
        7,a,,repeated
        8,a,,repeated
        9,b1,,
        10,,港党,
        11,,山党,
