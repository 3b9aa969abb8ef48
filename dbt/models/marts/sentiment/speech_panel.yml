models:
  - name: speech_panel
    description: Each rank-and-file speech with its sentiment and the speaker's covariates on the day. Of the search hits, only a topic's are included.
    columns:
      - name: speech_id
        data_type: varchar
        description: "{{ doc('speech_id') }}"
        data_tests: [unique]
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: speech_date, data_type: date, description: "{{ doc('speech_date') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: meeting_kind, data_type: varchar, description: "{{ doc('meeting_kind') }}"}
      - {name: party, data_type: varchar, description: "{{ doc('party') }}"}
      - {name: party_family, data_type: varchar, description: "{{ doc('party_family') }}"}
      - {name: government_status, data_type: varchar, description: "{{ doc('government_status') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - name: sentiment_score
        data_type: double
        description: From 0 (hostile) to 100 (favourable). Null if not yet scored, or if nothing was said.
      - {name: tier, data_type: varchar, description: "{{ doc('tier') }}"}
      - {name: seniority, data_type: integer, description: "{{ doc('seniority') }}"}
      - {name: seniority_basis, data_type: varchar, description: "{{ doc('term_number_basis') }}"}
      - {name: electoral_time, data_type: double, description: "{{ doc('electoral_time') }}"}
      - {name: legislative_time, data_type: double, description: "{{ doc('legislative_time') }}"}
      - name: electoral_strength
        data_type: double
        description: "{{ doc('electoral_strength') }}"
      - {name: is_debate, data_type: boolean, description: Whether it is a closing debate.}
      - {name: is_complete, data_type: boolean, description: "{{ doc('is_complete') }}"}
      - {name: origin, data_type: varchar, description: "{{ doc('speech_origin') }}"}
      - {name: speech_type, data_type: varchar, description: "{{ doc('speech_type') }}"}
      - name: is_in_analysis_sample
        data_type: boolean
        description: Whether the analyses use it. False for search hits, and by default for readings, reports and procedure.
