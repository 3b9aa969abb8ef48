models:
  - name: unlisted_speakers
    description: >-
      Speakers with a legislator_id whom no roster or result lists for the day, although the rosters
      cover that period: late entrants, unlinked names or errors in the minutes.
    columns:
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: speaker_name, data_type: varchar, description: The speaker as the minutes give it.}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: speaker_group, data_type: varchar, description: The group that the minutes give.}
      - name: is_in_roster
        data_type: boolean
        description: >-
          Whether a roster or result lists them for another period. If not, their seniority and
          electoral time are null.
      - {name: from_date, data_type: date, description: The day of the first such speech.}
      - {name: until_date, data_type: date, description: The day of the last such speech.}
      - {name: n_speeches, data_type: bigint, description: How many speeches there are.}
      - {name: example_speech_id, data_type: varchar, description: One of them.}
