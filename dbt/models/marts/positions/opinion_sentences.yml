models:
  - name: opinion_sentences
    description: Legislators' sentences that hold a topic's keyword and were classified as opinions.
    data_tests:
      - unique:
          name: one_row_for_each_sentence_and_topic
          arguments: {column_name: "sentence_id || ' ' || topic"}
    columns:
      - name: sentence_id
        data_type: varchar
        description: The speech's ID and the sentence's place in it, counted from 1.
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: text, data_type: varchar, description: The sentence.}
      - name: probability
        data_type: double
        description: The classifier's probability that it is an opinion, the likeliest of five types.
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: role, data_type: varchar, description: "member, sponsor, minister or chair."}
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: speech_date, data_type: date, description: The day it was spoken.}
      - {name: url, data_type: varchar, description: The speech in the official minutes.}
      - name: text_hash
        data_type: bigint
        description: The key of its vector in the home's parquet/sentence_embeddings.

unit_tests:
  - name: only_the_current_models_opinions_with_the_topics_own_keyword
    model: opinion_sentences
    given:
      - input: source('computed', 'topics')
        format: sql
        rows: >-
          select unnest(['sea', 'hill']) as topic, unnest([['港'], ['山']]) as keywords,
          's' as splitter_id
      - input: source('computed', 'topic_sentences')
        format: sql
        rows: >-
          select 's' as cache_key, unnest([9, 9, 9]) as text_hash, unnest([1, 2, 3]) as sentence_order,
          unnest([1, 2, 3]) as sentence_hash, unnest(['港と山', '山', '港']) as sentence
          union all by name select 's' as cache_key
      - input: source('computed', 'sentence_types')
        format: sql
        rows: >-
          select unnest(['new', 'new', 'new', 'old']) as cache_key, unnest([1, 2, 3, 3]) as text_hash,
          unnest(['意見文', '意見文', '事実文', '意見文']) as label, 0.9 as probability
          union all by name select 'new' as cache_key
      - input: ref('input_topic_speeches')
        rows:
          - {topic: sea, speech_id: a, text_hash: 9}
          - {topic: hill, speech_id: a, text_hash: 9}
    expect:
      rows:
        - {sentence_id: a-1, topic: sea}
        - {sentence_id: a-1, topic: hill}
        - {sentence_id: a-2, topic: hill}
