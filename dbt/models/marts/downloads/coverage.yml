models:
  - name: coverage
    description: >-
      How much of each month's minutes is stored, for each session and house. A month that is not
      listed holds nothing.
    columns:
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: month, data_type: date, description: The first day of the month.}
      - name: status
        data_type: varchar
        description: >-
          complete (every meeting that the service listed at the last fetch or update), partial
          (some were fetched), imported (none was fetched, so meetings may be missing) or
          search_hits (single speeches only).
      - name: is_session_complete
        data_type: boolean
        description: Whether the whole session was fetched, not just some of its dates.
      - {name: n_meetings, data_type: bigint, description: Meetings of which anything is stored.}
      - {name: n_complete_meetings, data_type: bigint, description: Meetings stored whole.}
      - {name: n_fetched_meetings, data_type: bigint, description: Meetings that were fetched.}
      - {name: n_imported_meetings, data_type: bigint, description: Meetings from imported files.}
      - name: n_search_meetings
        data_type: bigint
        description: Meetings known only through search hits.
      - {name: n_speeches, data_type: bigint, description: Speeches stored.}

unit_tests:
  - name: a_month_is_complete_only_inside_a_finished_period
    model: coverage
    given:
      - input: ref('meetings')
        format: csv
        rows: |
          meeting_id,session,house,meeting_date,origin
          a,1,lower,2020-01-10,fetched
          b,2,lower,2020-02-10,fetched
          c,2,lower,2020-03-10,fetched
          d,3,lower,2020-04-10,fetched
          e,4,lower,2020-05-10,imported
          f,4,upper,2020-05-10,search
      - input: source('raw', 'fetched_periods')
        format: sql
        rows: |
          select * from (values (1, null, null), (2, date '2020-02-01', date '2020-03-30'))
          as periods (session, first_day, last_day)
      - input: ref('int_appearances')
        rows: []
    expect:
      format: csv
      rows: |
        session,house,month,status,is_session_complete
        1,lower,2020-01-01,complete,true
        2,lower,2020-02-01,complete,false
        2,lower,2020-03-01,partial,false
        3,lower,2020-04-01,partial,false
        4,lower,2020-05-01,imported,false
        4,upper,2020-05-01,search_hits,false
