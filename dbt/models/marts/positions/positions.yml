models:
  - name: positions
    description: Where each person stands on a topic, by each method.
    data_tests:
      - unique:
          name: one_position_for_each_topic_method_and_person
          arguments: {column_name: "concat_ws(' ', topic, method, legislator_id)"}
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: name, data_type: varchar, description: The person's name.}
      - {name: party, data_type: varchar, description: "{{ doc('latest_party') }}"}
      - name: position
        data_type: double
        description: "{{ doc('position') }}"
        constraints: [{type: not_null}, {type: check, expression: isfinite("position")}]
      - {name: unshrunk_position, data_type: double, description: "{{ doc('unshrunk_position') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('position_ci_low') }}"}
      - {name: ci_high, data_type: double, description: The high end of that interval.}
      - {name: too_little_evidence, data_type: boolean, description: "{{ doc('too_little_evidence') }}"}
      - name: rank
        data_type: integer
        description: 1 for the person most in favour. Null where there is too little evidence.
      - {name: tercile, data_type: integer, description: "{{ doc('tercile') }}"}
      - {name: party_weight, data_type: double, description: "{{ doc('party_weight') }}"}
      - name: own_words_position
        data_type: double
        description: From the meetings where the person was not a minister or chair. `combined` repeats `text`.
      - name: in_office_position
        data_type: double
        description: From the meetings where they were. Null if there are none.
      - {name: last_spoken, data_type: date, description: The day of the latest sentence used.}
      - {name: n_sentences, data_type: bigint, description: "{{ doc('position_n_sentences') }}"}
      - {name: n_meetings, data_type: bigint, description: The meetings they come from.}
      - {name: share_in_office, data_type: double, description: "{{ doc('share_in_office') }}"}
      - name: share_complete
        data_type: double
        description: The share of those sentences that come from complete meetings.

  - name: party_positions
    description: The box plot of each party on each axis. Every person counts once. Never by `combined`.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: party, data_type: varchar, description: "{{ doc('latest_party') }}"}
      - {name: n_legislators, data_type: bigint, description: Its people with a position.}
      - {name: mean, data_type: double, description: The mean of their unshrunk positions where there is enough evidence.}
      - {name: standard_deviation, data_type: double, description: "{{ doc('party_spread') }}"}
      - {name: lower_quartile, data_type: double, description: The first quartile of their positions.}
      - {name: median, data_type: double, description: Their median position.}
      - {name: upper_quartile, data_type: double, description: The third quartile.}
      - {name: share_complete, data_type: double, description: "{{ doc('position_share_complete') }}"}

  - name: position_anchors
    description: What stands at each end of each axis.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: side, data_type: varchar, description: against (0) or for (1).}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - name: author
        data_type: varchar
        description: The legislator's name; for written speeches, user or model-written.
      - {name: n_sentences, data_type: bigint, description: The sentences averaged.}
      - {name: share_in_office, data_type: double, description: "{{ doc('share_in_office') }}"}
      - {name: speeches, data_type: "varchar[]", description: The written speeches. Null for a pair.}

  - name: position_map
    description: >-
      People and anchors of each topic on a plane, by UMAP. An axis is the line between the two
      points with the same anchor_method.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: legislator_id, data_type: varchar, description: The person. Null for written speeches.}
      - {name: name, data_type: varchar, description: The person's name.}
      - {name: party, data_type: varchar, description: "{{ doc('latest_party') }}"}
      - {name: anchor_method, data_type: varchar, description: "pair or generated, for an anchor."}
      - {name: anchor_side, data_type: varchar, description: "against or for, for an anchor."}
      - {name: x, data_type: double, description: The first coordinate. Only nearness has meaning.}
      - {name: "y", data_type: double, description: The second coordinate.}

  - name: position_themes
    description: What the people in each third of an axis talk about, by BERTopic.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: tercile, data_type: integer, description: "{{ doc('tercile') }}"}
      - {name: theme, data_type: integer, description: "The theme's number, from 0 for the largest."}
      - {name: words, data_type: "varchar[]", description: Up to ten phrases that mark it out.}
      - {name: n_sentences, data_type: bigint, description: The sampled sentences in the theme.}
      - name: n_sampled
        data_type: bigint
        description: The sentences sampled from the third, including those that fit no theme.
      - {name: example_sentence_id, data_type: varchar, description: The sentence nearest its centre.}
      - {name: example, data_type: varchar, description: That sentence.}
      - {name: example_url, data_type: varchar, description: Its speech in the official minutes.}
