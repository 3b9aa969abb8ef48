models:
  - name: int_calendar_sessions
    description: The shipped Diet sessions, with the user's row in place of any of the same number.
  - name: int_calendar_elections
    description: >-
      The shipped general elections, with the user's row in place of any of the same house and
      number. term_start_date is polling day unless the term began later.
