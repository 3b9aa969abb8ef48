seeds:
  - name: legislator_aliases
    description: >-
      Working names, former names and sources' misspellings, each with the name that the person's ID
      is made from. Model-labelled.
    columns:
      - {name: spelling, data_tests: [unique]}

  - name: namesakes
    description: >-
      Who bore a shared name, in which house, from from_date up to but not including until_date.
      Where spans overlap, `reading` and `marks` (starts of a district, party or group) decide.
      `qualifier` sets a person's ID apart; `full_name` is whom a ballot name means. Model-labelled.
    config:
      column_types:
        qualifier: varchar
        full_name: varchar
        from_date: date
        until_date: date

  - name: coverage_eras
    description: The eras of covariate_coverage, and the sources that hold each one's terms and votes.
    config:
      column_types: {era: varchar, from_date: date}
