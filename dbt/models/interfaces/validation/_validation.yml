sources:
  - name: computed
    tables:
      - name: validation_sample
        description: The kinds of meeting and the years under [validation] in the settings.

models:
  - name: input_validation_speeches
    description: The scored rank-and-file speeches that the figures and the coding study draw on.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: speech_date, data_type: date, description: "{{ doc('speech_date') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - {name: text_hash, data_type: bigint, description: "{{ doc('text_hash') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - {name: score, data_type: double, description: "The sentiment score, from 0 to 100."}
      - {name: is_debate, data_type: boolean, description: Whether it is a closing debate.}
      - {name: is_complete, data_type: boolean, description: "{{ doc('is_complete') }}"}
