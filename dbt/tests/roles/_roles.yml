data_tests:
  - name: few_speeches_have_an_unknown_role
    description: >-
      More than 0.1% of speeches have a label that names no known office, or no label.
