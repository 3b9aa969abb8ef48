seeds:
  - name: calendar_sessions
    description: Diet sessions. The end date is the last day. `checked` says how well a row is sourced.
    config:
      column_types: {start_date: date, end_date: date, note: varchar}
  - name: calendar_elections
    description: General elections of both houses, each with the dissolution that led to it.
    config:
      column_types: {election_date: date, term_start_date: date, dissolution_date: date}
  - name: calendar_cabinets
    description: Appointments of a prime minister. The end date is excluded.
    config:
      column_types: {start_date: date, end_date: date}
  - name: calendar_by_elections
    description: >-
      Polling days of by-elections, for sources that give only the year. They are model-labelled from
      general knowledge, and complete for 2000-2024 in the lower house and 2019-2024 in the upper.
    config:
      column_types: {election_date: date}
