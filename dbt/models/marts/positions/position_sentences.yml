models:
  - name: position_sentences
    description: >-
      The three sentences that pull each position furthest toward for, and the three toward against.
      They are a model's reading: a sentence that quotes an opponent can pull the wrong way.
    columns:
      - {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: side, data_type: varchar, description: "Which way it pulls from the middle: for or against."}
      - {name: rank, data_type: integer, description: 1 for the strongest pull that way.}
      - name: sentence_id
        data_type: varchar
        description: The speech's ID and the sentence's place in it, counted from 1.
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: text, data_type: varchar, description: The sentence.}
      - {name: score, data_type: double, description: Its own place on the axis.}
      - name: share_of_pull
        data_type: double
        description: Its share of the weighted pull, either way, of all the person's sentences.
      - {name: in_office, data_type: boolean, description: Whether it was spoken as a minister.}
      - {name: speech_date, data_type: date, description: The day it was spoken.}
      - {name: url, data_type: varchar, description: The speech in the official minutes.}
