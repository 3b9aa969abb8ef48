models:
  - name: input_debate_texts
    description: The text of members' current speeches that may be debates.
    columns:
      - {name: batch, data_type: varchar, description: "{{ doc('batch') }}"}
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: text, data_type: varchar, description: "{{ doc('speech_text') }}"}
  - name: input_training_debates
    description: The labelled debates, and their split, under each `sentiment.method`.
    columns:
      - {name: method, data_type: varchar, description: "The labelling rule: paper or extended."}
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: stance, data_type: varchar, description: "The label: pro or con."}
      - {name: split, data_type: varchar, description: "train, dev or test."}
      - {name: party, data_type: varchar, description: "{{ doc('party') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: year, data_type: bigint, description: The calendar year of the speech.}
  - name: input_speeches_to_score
    description: Each distinct text of speech_panel, and a batch that holds it.
    columns:
      - {name: text_hash, data_type: bigint, description: "{{ doc('text_hash') }}"}
      - {name: batch, data_type: varchar, description: "{{ doc('batch') }}"}
      - {name: is_search_hit, data_type: boolean, description: Whether only topic searches fetched the text.}

unit_tests:
  - name: only_a_members_current_words_can_be_a_debate
    model: input_debate_texts
    given:
      - input: ref('int_debate_candidates')
        format: csv
        rows: |
          speech_id,batch,text
          corrected,b1,before
          corrected,b2,after
          report,b2,chair
          ,b2,
      - input: ref('input_attributed_speeches')
        format: csv
        rows: |
          speech_id,batch,role
          corrected,b2,member
          report,b2,chair
    expect:
      rows: [{speech_id: corrected, text: after}]
