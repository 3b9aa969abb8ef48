seeds:
  - name: role_offices
    description: >
      The offices that a speaker label can name, in modern kanji, and the role of each. Model-labelled.
      An office that holds a shorter one (政府委員, 委員長) needs a row of its own.
    config:
      column_types: {office: varchar, role: varchar}
    columns:
      - name: office
        data_tests: [unique]
