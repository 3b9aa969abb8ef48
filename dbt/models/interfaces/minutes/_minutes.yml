models:
  - name: input_attributed_speeches
    description: Each current speech with all that is known of its appearance, without its text.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: batch, data_type: varchar, description: "{{ doc('batch') }}"}
      - {name: origin, data_type: varchar, description: "{{ doc('speech_origin') }}"}
      - {name: speech_order, data_type: integer, description: "Its index in the meeting, from 1."}
      - {name: text_hash, data_type: bigint, description: "{{ doc('text_hash') }}"}
      - {name: appearance_key, data_type: ubigint, description: The key that joins it to int_appearances.}
      - {name: is_debate_hit, data_type: boolean, description: Whether a debate search fetched it. Null unless origin is search.}
      - {name: search_topics, data_type: "varchar[]", description: The topics whose searches fetched it. Null unless origin is search.}
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: label, data_type: varchar, description: The ○ label that opens the printed speech.}
      - {name: speaker_name, data_type: varchar, description: The API's speaker field.}
      - {name: speaker_reading, data_type: varchar, description: The API's speakerYomi field.}
      - {name: speaker_group, data_type: varchar, description: The API's speakerGroup field.}
      - {name: speaker_position, data_type: varchar, description: The API's speakerPosition field.}
      - {name: speaker_role, data_type: varchar, description: The API's speakerRole field.}
      - {name: appearance_id, data_type: varchar, description: "{{ doc('appearance_id') }}"}
      - {name: speech_date, data_type: date, description: "{{ doc('speech_date') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: meeting_kind, data_type: varchar, description: "{{ doc('meeting_kind') }}"}
      - {name: is_complete, data_type: boolean, description: "{{ doc('is_complete') }}"}
      - {name: role, data_type: varchar, description: "{{ doc('role') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - {name: party, data_type: varchar, description: "{{ doc('party') }}"}
      - {name: party_family, data_type: varchar, description: "{{ doc('party_family') }}"}
      - {name: party_source, data_type: varchar, description: "{{ doc('party_source') }}"}
      - {name: government_status, data_type: varchar, description: "{{ doc('government_status') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - {name: tier, data_type: varchar, description: "{{ doc('tier') }}"}
      - {name: seniority, data_type: integer, description: "{{ doc('seniority') }}"}
      - {name: seniority_basis, data_type: varchar, description: "{{ doc('term_number_basis') }}"}
      - {name: electoral_time, data_type: double, description: "{{ doc('electoral_time') }}"}
      - {name: legislative_time, data_type: double, description: "{{ doc('legislative_time') }}"}
      - {name: electoral_strength, data_type: double, description: "{{ doc('electoral_strength') }}"}
      - {name: in_office, data_type: boolean, description: "{{ doc('in_office') }}"}
      - {name: is_in_calendar, data_type: boolean, description: Whether the calendar covers the speaker on that day.}
  - name: input_speech_texts
    description: The text of each current speech, read from Parquet when asked for.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: text_hash, data_type: bigint, description: "{{ doc('text_hash') }}"}
      - {name: text, data_type: varchar, description: "{{ doc('speech_text') }}"}
