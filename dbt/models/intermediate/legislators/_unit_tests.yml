unit_tests:
  - name: the_label_checks_the_speaker_field
    model: int_speaker_names
    given:
      - {input: ref('int_name_aliases'), rows: []}
      - input: ref('int_speaker_days')
        format: csv
        rows: |
          speaker_name,label,role
          広沢国寿,廣澤（國）委員,member
          広沢国寿,広沢（太）委員,member
          広沢国寿,広田委員,member
          広沢国寿,広沢国寿郎君,member
          広沢国寿,委員長（ひろさわ国寿君）,chair
          霧一,霧国務大臣,minister
    expect:
      format: csv
      rows: |
        label,label_agrees
        廣澤（國）委員,true
        広沢（太）委員,false
        広田委員,false
        広沢国寿郎君,false
        委員長（ひろさわ国寿君）,true
        霧国務大臣,true

  - name: a_full_roster_rules_out_members_of_another_time
    model: int_named_sightings
    given:
      - {input: ref('namesakes'), rows: []}
      - input: ref('int_person_names')
        format: csv
        rows: |
          name_key,person_name
          kanji,kanji
          kana,kanji
          unlisted,unlisted
      - input: ref('int_house_periods')
        format: csv
        rows: |
          house,election_number,is_complete
          lower,30,true
          lower,31,false
          lower,48,true
          lower,49,true
      - input: ref('int_lower_roster_seats')
        format: csv
        rows: |
          house,election_number,election_date
          lower,30,
          lower,31,
          lower,48,
          lower,49,2023-10-22
      - input: ref('int_sightings')
        format: csv
        rows: |
          sighting_id,name_key,house,election_number,is_win,is_member,seen_date
          win,kanji,lower,48,true,true,
          other_spelling,kana,lower,48,false,true,
          decades_early,kanji,lower,30,false,true,
          partial_roster,kanji,lower,31,false,true,
          defeated,kanji,lower,49,false,true,2022-03-01
          late_entrant,kanji,lower,49,false,true,2024-05-01
          in_no_roster,unlisted,lower,30,false,true,
    expect:
      format: csv
      rows: |
        sighting_id,is_off_roster,is_member
        win,false,true
        other_spelling,false,true
        decades_early,true,false
        partial_roster,false,true
        defeated,true,false
        late_entrant,false,true
        in_no_roster,false,true

  - name: a_run_is_cut_into_terms_only_where_an_end_is_known
    model: int_upper_house_runs
    given:
      - input: ref('int_known_periods')
        format: csv
        rows: |
          house,election_number,start_date,until_date,has_full_minutes
          upper,10,1974-07-08,1977-07-10,true
          upper,11,1977-07-10,1980-07-08,true
          upper,12,1980-07-08,1983-07-10,true
          upper,13,1983-07-10,1986-07-08,true
      - input: ref('int_documented_seats')
        format: csv
        rows: |
          legislator_id,house,election_number,entry,from_date,until_date
          wins_next,upper,13,general,1983-07-10,1989-07-23
      - input: ref('int_sighting_legislators')
        format: csv
        rows: |
          legislator_id,house,election_number,seen_date,is_win
          newcomer,upper,11,1977-10-03,false
          newcomer,upper,12,1981-03-02,false
          late_start,upper,11,1979-03-01,false
          late_start,upper,12,1981-03-02,false
          half_a_term,upper,12,1980-10-01,false
          wins_next,upper,12,1982-03-01,false
          no_earlier_minutes,upper,10,1974-10-01,false
          no_earlier_minutes,upper,11,1977-10-03,false
    expect:
      format: csv
      rows: |
        legislator_id,first_election
        newcomer,11
        late_start,
        half_a_term,
        wins_next,11
        no_earlier_minutes,

  - name: terms_are_numbered_only_where_no_win_can_be_unseen
    model: int_term_numbers
    given:
      - input: ref('int_known_periods')
        format: csv
        rows: |
          house,election_number,start_date,is_complete,covers_districts,has_full_minutes
          lower,23,1947-04-25,true,true,false
          lower,24,1949-01-23,true,true,false
          lower,25,1952-10-01,false,false,false
          lower,26,1953-04-19,true,true,false
          lower,27,1955-02-27,true,true,false
      - input: ref('int_seats')
        format: csv
        rows: |
          seat_id,legislator_id,house,election_number,from_date,until_date,wins_to_date
          first,a,lower,23,1947-04-25,1949-01-23,
          second,a,lower,24,1949-01-23,1952-10-01,
          after_a_blind_election,a,lower,26,1953-04-19,1955-02-27,
          counted_back,b,lower,26,1953-04-19,1955-02-27,
          stated,b,lower,27,1955-02-27,1958-05-22,3
    expect:
      format: csv
      rows: |
        seat_id,term_number,term_number_basis
        first,1,counted
        second,2,counted
        after_a_blind_election,,
        counted_back,2,stated
        stated,3,stated
