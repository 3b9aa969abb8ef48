seeds:
  - name: party_history
    description: >-
      Parties and party-less caucuses with seats since 1947, one row for each name that they bore.
      Model-labelled from general knowledge; the dates of small parties are approximate.
      `end_date` is excluded. `aliases`, joined by |, are the labels that election tables use.
      `search_names` are further names that only the search filter accepts.
    config:
      column_types: {start_date: date, end_date: date}
    columns:
      - name: party_id
        data_tests: [unique]
      - name: party_family
        data_tests: [not_null]
  - name: group_history
    description: >-
      Parliamentary groups whose name is not simply a party's, with the parties in each, joined by |.
      Model-labelled. `name_checked` says whether the name was seen in real minutes, bill files or
      rosters, or only recalled. Dates are generous bounds, not the days of registration, and
      `end_date` is excluded. `leading_party_id` is set where one party held most seats by far.
    config:
      column_types: {start_date: date, end_date: date}
  - name: junior_partner_members
    description: >-
      Members of the smaller party in a joint group, whom election tables often miss because they
      won on a list or changed party in mid-term. Model-labelled, not complete, and read only when
      the member's group holds that party. Dates are approximate.
    config:
      column_types: {start_date: date, end_date: date}
  - name: government_parties
    description: >-
      Each party's spells in the cabinet or as a coalition partner without a minister.
      `end_date` is excluded. `checked` says how many sources confirm the row.
    config:
      column_types: {start_date: date, end_date: date}
  # Python reads the next two files directly, so dbt does not load them.
  - name: party_styles
    description: >-
      The short English label and the colour of a `party_history.party`, in legend order. Colours
      are close to the parties' own, adjusted where two parties of one era would look alike.
    config:
      enabled: false
  - name: party_name_patterns
    description: >-
      Regular expressions for the ways in which speakers name a party or its newspaper. The text
      method masks them. Where two match at one offset, the earlier row wins.
    config:
      enabled: false
