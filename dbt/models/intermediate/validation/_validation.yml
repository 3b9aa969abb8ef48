models:
  - name: int_budget_sessions
    description: The session that passed each year's original budget.
  - name: int_budget_session_parties
    description: Each party's side and size on the opening day of each budget session.

unit_tests:
  - name: the_budget_session_sits_on_31_march_or_opens_next
    model: int_budget_sessions
    given:
      - input: ref('int_calendar_sessions')
        format: csv
        rows: |
          session,start_date,end_date
          1,1988-12-30,1989-06-22
          2,1989-09-28,1989-12-16
          3,1989-12-25,1990-01-24
          4,1990-02-27,1990-06-26
          5,1990-12-10,1991-03-14
          6,1991-05-18,1991-08-10
          7,1992-01-24,
    expect:
      format: csv
      rows: |
        year,session
        1989,1
        1990,4
        1991,6
        1992,7
