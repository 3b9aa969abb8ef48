models:
  - name: benchmark_correlations
    description: >-
      How each method's positions agree with each benchmark, on the legislators who have both. A
      dated benchmark has two rows for each method: as of its date, and on all speeches.
    columns:
      - name: benchmark
        data_type: varchar
        description: >-
          An imported benchmark; mielka_2023, the paper's; or topic_settings, the topic's
          party_positions.
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: as_of_date, data_type: date, description: The last day of speeches used. Null for all.}
      - {name: n_legislators, data_type: bigint, description: Those with a position and a value.}
      - {name: n_parties, data_type: bigint, description: Their parties.}
      - {name: spearman, data_type: double, description: The rank correlation over all of them.}
      - name: ci_low
        data_type: double
        description: The low end of its 95% interval. Null where the benchmark scores parties.
      - {name: ci_high, data_type: double, description: The high end of that interval.}
      - name: within_party
        data_type: double
        description: >-
          The correlation of the two ranks once each party's mean rank is taken out. Independents
          are left out. Null where the benchmark scores parties.
      - {name: within_party_ci_low, data_type: double, description: The low end of its 95% interval.}
      - {name: within_party_ci_high, data_type: double, description: The high end of that interval.}
      - name: party_order
        data_type: double
        description: >-
          The rank correlation of the parties' median positions with their mean values, over parties
          with three people or more. Null for combined, which is not for comparing parties.
      - name: party_alone
        data_type: double
        description: >-
          The rank correlation of the benchmark with the topic's party_positions, using no speech.
          It leaves out members of parties that have none. Null where the benchmark scores parties.
      - name: party_means_alone
        data_type: double
        description: >-
          The same with each party's mean in the benchmark itself, which is about the most that
          knowing the party could give.
      - name: is_circular
        data_type: boolean
        description: >-
          Whether the benchmark scores parties and the method learns from party positions, so that
          their agreement is no independent evidence.

  - name: unmatched_benchmark_names
    description: The rows of benchmarks that are not used, and why.
    columns:
      - {name: benchmark, data_type: varchar, description: The benchmark's name.}
      - {name: name, data_type: varchar, description: The name as the benchmark writes it.}
      - name: problem
        data_type: varchar
        description: >-
          unknown_name, namesakes, repeated (several rows mean one person or party) or no_value.
      - name: candidates
        data_type: varchar[]
        description: The legislators whom it could mean. Write one's ID in place of the name.
      - {name: source_file, data_type: varchar, description: The imported file. Null for a setting.}
      - {name: source_row, data_type: integer, description: The row in that file.}
