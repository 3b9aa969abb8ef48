models:
  - name: meetings
    description: One row for each sitting of a plenary, committee or other body.
    columns:
      - name: meeting_id
        data_type: varchar
        description: "{{ doc('meeting_id') }}"
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: meeting_name, data_type: varchar, description: The body's name in the minutes.}
      - {name: meeting_kind, data_type: varchar, description: "{{ doc('meeting_kind') }}"}
      - {name: meeting_date, data_type: date, description: The day of the sitting.}
      - {name: issue, data_type: varchar, description: "The printed issue, such as 第10号."}
      - {name: is_in_recess, data_type: boolean, description: Held after its session closed.}
      - {name: is_complete, data_type: boolean, description: "{{ doc('is_complete') }}"}
      - name: origin
        data_type: varchar
        description: How the meeting arrived (fetched, imported or search).
      - {name: url, data_type: varchar, description: The meeting in the official minutes.}

unit_tests:
  - name: meeting_kinds_and_withdrawals
    model: meetings
    given:
      - input: ref('int_meeting_versions')
        format: csv
        rows: |
          meeting_id,house,meeting_name,n_records,precedence
          a,lower,本会議,1,1
          b,lower,予算委員会第二分科会,1,1
          c,upper,災害対策特別委員会,1,1
          d,upper,憲法審査会,1,1
          e,joint,国家基本政策委員会合同審査会,1,1
          withdrawn,lower,本会議,0,1
    expect:
      format: csv
      rows: |
        meeting_id,meeting_kind
        a,plenary
        b,standing
        c,special
        d,other
        e,other
