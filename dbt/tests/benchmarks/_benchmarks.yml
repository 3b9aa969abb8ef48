data_tests:
  - name: benchmark_names_are_matched
    description: >-
      Some rows of a benchmark match no single legislator or party, and are not used. The table
      unmatched_benchmark_names lists them.
