models:
  - name: debates
    description: Closing debates, in which a member declares the party's stance before a vote. Of the search hits, only a debate search's are included.
    columns:
      - name: speech_id
        data_type: varchar
        description: "{{ doc('speech_id') }}"
        data_tests: [unique]
      - {name: stance, data_type: varchar, description: "pro or con, as the speaker declares it."}
      - name: rule
        data_type: varchar
        description: paper if the first sentence passes the paper's test; extended if only our wider rule finds it.
      - name: split
        data_type: varchar
        description: train, dev or test, by a hash that keeps near-copies together.
      - name: is_motion
        data_type: boolean
        description: On a confidence, censure, dismissal or disciplinary motion, where pro is often hostile.
      - name: is_split
        data_type: boolean
        description: For one proposal and against another. `stance` is then that on the main bill.
      - name: paper_stance
        data_type: varchar
        description: The stance by the paper's literal rule, which ignores negation. Null if it does not apply.
