models:
  - name: speeches
    description: Every speech, with who gave it and their party on the day.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: speech_order, data_type: integer, description: "Its place in the meeting, from 1."}
      - {name: speech_date, data_type: date, description: "{{ doc('speech_date') }}"}
      - {name: speaker_name, data_type: varchar, description: The speaker as the API names them.}
      - name: speaker_group
        data_type: varchar
        description: The parliamentary group as the API gives it, which can be stale.
      - name: speaker_position
        data_type: varchar
        description: The speaker's post as the API gives it, which can be stale.
      - {name: label, data_type: varchar, description: The ○ label that opens the printed speech.}
      - {name: role, data_type: varchar, description: "{{ doc('role') }}"}
      - {name: speech_type, data_type: varchar, description: "{{ doc('speech_type') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: party, data_type: varchar, description: "{{ doc('party') }}"}
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - {name: party_family, data_type: varchar, description: "{{ doc('party_family') }}"}
      - {name: party_source, data_type: varchar, description: "{{ doc('party_source') }}"}
      - {name: government_status, data_type: varchar, description: "{{ doc('government_status') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - {name: origin, data_type: varchar, description: "{{ doc('speech_origin') }}"}
      - {name: text, data_type: varchar, description: "{{ doc('speech_text') }}"}
      - {name: url, data_type: varchar, description: The speech in the official minutes.}
