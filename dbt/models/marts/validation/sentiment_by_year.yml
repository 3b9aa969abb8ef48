models:
  - name: sentiment_by_year
    description: >-
      Figure 2 of Matsuo and Fukumoto: the mean sentiment of the LDP and of its main opponent in each
      year's budget session, closing debates aside.
    columns:
      - {name: year, data_type: integer, description: The year in which the budget's fiscal year starts.}
      - {name: session, data_type: integer, description: The session that passed the original budget.}
      - name: series
        data_type: varchar
        description: ldp, or opponent for the largest party on the other side when the session opened.
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - {name: party, data_type: varchar, description: The party's name when the session opened.}
      - {name: is_government, data_type: boolean, description: Whether it governed when the session opened.}
      - name: n_members
        data_type: bigint
        description: Its lower-house seats by the election tables, or its speakers there if they are more.
      - {name: mean_score, data_type: double, description: The mean over speeches. Null if there is none.}
      - name: std_error
        data_type: double
        description: Of the mean, clustered by legislator. Null with fewer than two.
      - {name: n_speeches, data_type: bigint, description: The speeches averaged.}
      - {name: n_legislators, data_type: bigint, description: The members who made them.}
      - {name: share_complete, data_type: double, description: The share of them in complete meetings.}

unit_tests:
  - name: the_opponent_is_the_largest_party_on_the_other_side
    model: sentiment_by_year
    given:
      - input: ref('int_budget_sessions')
        rows: [{year: 2001, session: 1}, {year: 2002, session: 3}]
      - input: ref('int_budget_session_parties')
        format: csv
        rows: |
          year,party_id,is_government,n_members
          2001,ldp,true,200
          2001,ally,true,150
          2001,old,false,100
          2001,small,false,10
          2002,ldp,false,100
          2002,ally,false,150
          2002,small,true,90
      - input: ref('party_history')
        format: csv
        rows: |
          party_id,end_date,successor_id
          ldp,,
          small,,
          old,2001-03-01,new
      - input: ref('input_validation_speeches')
        format: csv
        rows: |
          session,speech_date,party_id,legislator_id,score,is_debate,is_complete
          1,2001-02-01,ldp,a,80,false,true
          1,2001-02-01,ldp,a,60,false,true
          1,2001-02-01,ldp,b,40,false,true
          1,2001-02-01,ldp,b,100,true,true
          2,2001-10-01,ldp,b,0,false,true
          1,2001-02-01,old,c,10,false,true
          1,2001-04-01,new,c,30,false,true
          1,2001-02-01,new,d,90,false,true
          1,2001-02-01,small,e,90,false,true
    expect:
      format: csv
      rows: |
        year,series,party_id,mean_score,std_error,n_speeches
        2001,ldp,ldp,60,13.333333,3
        2001,opponent,old,20,,2
        2002,ldp,ldp,,,0
        2002,opponent,small,,,0
