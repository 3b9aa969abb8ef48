models:
  - name: unmatched_speakers
    description: >-
      Members, chairs, sponsors and ministers who got no legislator_id, by name, house, label and
      group. Settle a row in overrides/speakers.csv.
    columns:
      - {name: speaker_name, data_type: varchar, description: The speaker as the minutes give it.}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: label, data_type: varchar, description: The printed label after the ○.}
      - {name: speaker_group, data_type: varchar, description: The group that the minutes give.}
      - {name: role, data_type: varchar, description: "member, chair, sponsor or minister."}
      - name: reason
        data_type: varchar
        description: >-
          ambiguous_namesakes, outside_known_careers, label_contradicts_speaker, not_sitting,
          seated_in_other_house, minister_without_seat, no_name,
          overrides_disagree or override_id_unknown.
      - name: candidates
        data_type: varchar[]
        description: The IDs of the legislators who were considered.
      - {name: from_date, data_type: date, description: The day of the first such speech.}
      - {name: until_date, data_type: date, description: The day of the last such speech.}
      - {name: n_speeches, data_type: bigint, description: How many speeches there are.}
      - {name: example_speech_id, data_type: varchar, description: One of them.}
