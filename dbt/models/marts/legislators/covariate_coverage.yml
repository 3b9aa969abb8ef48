models:
  - name: covariate_coverage
    description: >-
      For each house, era and variable, the share of rank-and-file speeches that have a value, and
      what would fill the gap.
    columns:
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - name: era
        data_type: varchar
        description: Years between two elections at which the available sources change.
      - name: variable
        data_type: varchar
        description: >-
          A column of speech_panel, or roster_entry: a roster or result lists the speaker's seat on the day.
      - {name: n_speeches, data_type: bigint, description: Speeches whose role is member.}
      - {name: n_with_value, data_type: bigint, description: Those that have the variable.}
      - name: n_not_applicable
        data_type: bigint
        description: Those that cannot have it, as list members have no electoral strength.
      - name: n_lower_bound
        data_type: bigint
        description: Those whose seniority is null because only a lower bound is known (first_seen).
      - {name: share, data_type: double, description: n_with_value / n_speeches.}
      - {name: share_complete, data_type: double, description: The share of the speeches from complete meetings.}
      - name: download
        data_type: varchar
        description: Where the missing values come from. Null if none is missing.
