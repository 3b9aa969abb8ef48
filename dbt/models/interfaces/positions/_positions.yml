models:
  - name: input_topic_speeches
    description: Each legislator's speech that contains one of a topic's keywords.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: batch, data_type: varchar, description: "{{ doc('batch') }}"}
      - {name: url, data_type: varchar, description: The speech in the official minutes.}
      - {name: text_hash, data_type: bigint, description: "{{ doc('text_hash') }}"}
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: speech_date, data_type: date, description: "{{ doc('speech_date') }}"}
      - {name: is_complete, data_type: boolean, description: "{{ doc('is_complete') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: role, data_type: varchar, description: "{{ doc('role') }}"}
      - {name: in_office, data_type: boolean, description: "{{ doc('in_office') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
  - name: input_topic_anchors
    description: Each topic's anchor pair, with every legislator whom the name could mean.
    columns: &anchor_columns
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: side, data_type: varchar, description: "The end of the axis: against or for."}
      - {name: anchor, data_type: varchar, description: The name or legislator_id in the settings.}
      - {name: candidates, data_type: "varchar[]", description: The ID of every legislator that `anchor` matches.}
      - {name: legislator_id, data_type: varchar, description: Null unless there is exactly one candidate.}
  - name: input_topic_pairs
    description: The anchors to draw. One person set as both ends makes no axis, and is left out.
    columns: *anchor_columns
  - name: input_party_spells
    description: Each appearance at which a member is first seen in a party, or on a side of government.
    columns:
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: speech_date, data_type: date, description: The first day of the spell.}
      - {name: appearance_id, data_type: varchar, description: "{{ doc('appearance_id') }}"}
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - {name: party, data_type: varchar, description: "{{ doc('party') }}"}
      - {name: is_government, data_type: boolean, description: "{{ doc('is_government') }}"}
      - {name: is_unaligned, data_type: boolean, description: Whether parties.kind is unaligned.}
  - name: input_topic_people
    description: Each person with opinions on a topic, their latest party, and where they spoke.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: n_sentences, data_type: bigint, description: The number of opinion sentences.}
      - {name: share_in_office, data_type: double, description: "{{ doc('share_in_office') }}"}
      - {name: share_complete, data_type: double, description: "{{ doc('position_share_complete') }}"}
      - {name: name, data_type: varchar, description: The legislator's name.}
      - {name: party, data_type: varchar, description: "{{ doc('latest_party') }}"}
  - name: input_sentence_labels
    description: One row for each labelled sentence.
    columns:
      - {name: text, data_type: varchar, description: The sentence.}
      - {name: label, data_type: varchar, description: "意見文, 事実文, 説明文, 質問文 or その他."}
      - {name: source_group, data_type: varchar, description: "The source that it came from, if stated."}

unit_tests:
  - name: topic_speeches_need_a_keyword_a_legislator_a_chosen_role_and_an_analysed_type
    model: input_topic_speeches
    given:
      - input: source('computed', 'topics')
        format: sql
        rows: >-
          select 'sea' as topic, ['港', '灯台'] as keywords, ['member'] as roles, 'now' as splitter_id
      - input: ref('int_keyword_hits')
        format: csv
        rows: |
          splitter_id,batch,speech_id,keyword
          now,b2,twice,港
          now,b2,twice,灯台
          now,b2,other,山
          now,b1,other,港
          before,b2,other,港
          now,b2,witness,港
          now,b2,chair,港
          now,b2,reading,港
          now,b2,included,港
      - input: ref('int_speech_types')
        rows:
          - {speech_id: reading, speech_type: resolution_reading}
          - {speech_id: included, speech_type: report}
      - input: source('computed', 'included_speech_types')
        format: sql
        rows: >-
          from (values ('positions', 'report'), ('sentiment', 'resolution_reading'))
          as included (analysis, speech_type)
      - input: ref('input_attributed_speeches')
        format: csv
        rows: |
          speech_id,batch,legislator_id,role
          twice,b2,a,member
          other,b2,a,member
          witness,b2,,member
          chair,b2,b,chair
          reading,b2,a,member
          included,b2,a,member
    expect:
      rows:
        - {topic: sea, speech_id: twice, legislator_id: a}
        - {topic: sea, speech_id: included, legislator_id: a}

  - name: anchors_match_any_spelling_or_id_and_never_a_namesake
    model: input_topic_anchors
    given:
      - input: source('computed', 'topics')
        format: sql
        rows: >-
          select 'sea' as topic, '森澤　一' as anchor_for, '林二' as anchor_against
          union all select 'hill', 'b2', '誰某'
      - input: ref('legislators')
        format: sql
        rows: >-
          select unnest(['a', 'b1', 'b2']) as legislator_id, []::varchar[] as merged_ids,
          unnest([['森沢一', '森澤一'], ['林二'], ['林二']]) as spellings
    expect:
      format: csv
      rows: |
        topic,side,legislator_id
        sea,for,a
        sea,against,
        hill,for,b2
        hill,against,
