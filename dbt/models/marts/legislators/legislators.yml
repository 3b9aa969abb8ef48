models:
  - name: legislators
    description: One row for each person who won a seat in an imported table or spoke as a member.
    columns:
      - name: legislator_id
        data_type: varchar
        description: "{{ doc('legislator_id') }}"
        constraints: [{type: not_null}]
        data_tests: [unique]
      - name: name
        data_type: varchar
        description: Their latest name in the minutes, or else the rosters', without spaces or a known misspelling.
      - {name: reading, data_type: varchar, description: "The name in kana, where a source has it."}
      - name: spellings
        data_type: varchar[]
        description: Every spelling under which the minutes, a roster or the aliases seed has them.
      - name: houses
        data_type: varchar[]
        description: The houses in which they are known to have sat.
      - name: has_namesake
        data_type: boolean
        description: Whether one of their spellings is known to be another person's too.
      - name: is_in_roster
        data_type: boolean
        description: Whether an imported roster or election result lists them.
      - name: first_speech_date
        data_type: date
        description: The day of their first speech in this warehouse.
      - name: last_speech_date
        data_type: date
        description: The day of their latest speech in this warehouse.
      - name: merged_ids
        data_type: varchar[]
        description: >-
          The IDs that their other spellings have where nothing links them. Look here for a saved ID
          that is no longer found.
      - name: split_from_ids
        data_type: varchar[]
        description: >-
          The IDs that their speeches can have had before the data showed a namesake. Such an ID is
          now the namesake's alone, or retired.
