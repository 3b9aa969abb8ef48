data_tests:
  - name: election_results_are_dated
    description: >-
      Results of an election that the calendar lacks are left out. Add it to overrides/elections.csv.
