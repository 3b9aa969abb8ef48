seeds:
  - name: prefectures
    description: Each prefecture's lower-house block, with the spelling and code that Reed and Smith use.
  - name: election_corrections
    description: >-
      Corrections to published election results, one a candidate, each with its date and evidence.
      One applies only while the source still holds `published_value`.
    config:
      column_types: {published_value: varchar, corrected_value: varchar, corrected_on: date}
