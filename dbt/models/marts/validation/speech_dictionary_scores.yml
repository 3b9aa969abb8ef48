sources:
  - name: computed
    tables:
      - name: dictionary_words
        description: The polarity of each word of the user's dictionary.
      - name: dictionary_matches
        description: The dictionary's words in each text, by dictionary and text hash, in shards.

models:
  - name: speech_dictionary_scores
    description: >-
      The dictionary-based sentiment of each rank-and-file speech that has a word of the dictionary.
      Empty until `kokkai dictionary` is given one.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - name: score
        data_type: double
        description: The mean polarity of its words, from -1 to 1, weighted by inverse document frequency.
        constraints: [{type: check, expression: score between -1 and 1}]
      - {name: n_words, data_type: bigint, description: The occurrences of dictionary words in it.}

unit_tests:
  - name: rare_words_weigh_more
    model: speech_dictionary_scores
    given:
      - input: source('computed', 'dictionary_words')
        format: sql
        rows: select 'now' as model_id, unnest([1, 2]) as word_id, unnest([1.0, -1.0])::double as polarity
      - input: source('computed', 'dictionary_matches')
        format: sql
        rows: >-
          select *, 'key' as cache_key from (values ('now', 1, [1, 2, 2, 2]), ('now', 2, [2]),
          ('now', 3, []), ('old', 3, [1]), (null, null, null))
          as matches (model_id, text_hash, word_ids)
      - input: ref('int_panel')
        format: csv
        rows: |
          speech_id,text_hash,is_in_analysis_sample
          mixed,1,true
          negative,2,true
          unmatched,3,true
          repeated,3,true
          reading,1,false
    expect:
      # (ln 4 - 3 ln 2) / (ln 4 + 3 ln 2)
      rows: [{speech_id: mixed, score: -0.2, n_words: 4}, {speech_id: negative, score: -1, n_words: 1}]
