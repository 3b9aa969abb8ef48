models:
  - name: int_meeting_versions
    description: >-
      The batches that still count for each meeting, best first. The latest fetch stands alone.
      Otherwise imports come first (the later updateTime, then the later import), then search hits.
      A whole imported version replaces one whose shared speeches are older or differ, unless it
      may be truncated.
  - name: int_superseded_records
    description: The versions of a speech that give way to a better one in another batch that counts.
  - name: int_current_records
    description: The winning version of each speech and meeting header, read from Parquet.
  - name: int_speech_keys
    description: The keys of each current speech. It is the only private table with a row for each.
  - name: int_search_matches
    description: >-
      Each stored search hit with each search whose words it contains. A hit is stored once,
      however many searches return it, so its batch does not identify its searches. A row with no
      speech marks a batch as read for that search.
  - name: int_search_hits
    description: >-
      Each current speech that only searches fetched, with their purposes. A search fetched the
      speech if the speech contains its words and the search has fetched the speech's month.
  - name: int_appearances
    description: >-
      One speaker's speeches under one label in one meeting, named by the first of them. Role,
      identity and party are worked out for these, which are a tenth as many.
    columns:
      - {name: appearance_key, data_tests: [unique]}
  - name: int_attributed_appearances
    description: Each appearance with its speaker's role, identity, party and covariates.
    columns:
      - {name: appearance_id, data_tests: [unique]}
      - name: role
        data_tests:
          - not_null
          - accepted_values:
              name: roles_are_the_documented_ones
              arguments:
                values: [member, chair, sponsor, minister, official, witness, staff, unknown]
  - name: int_meeting_headers
    description: Speech 0 of each meeting, which holds the attendance and the agenda.

unit_tests:
  - name: latest_fetch_stands_alone_and_imports_only_add
    model: int_meeting_versions
    given:
      - input: ref('stg_minutes__records')
        format: csv
        rows: |
          meeting_id,batch,origin,received_at,is_meeting_record,speech_id,speech_order
          fetched,b1,fetched,2020-01-01,true,f1,1
          fetched,b2,fetched,2020-01-02,true,f1,1
          fetched,b3,imported,2020-01-03,true,f2,2
          whole,b1,imported,2020-01-01,true,w0,0
          whole,b1,imported,2020-01-01,true,w1,1
          whole,b2,search,2020-01-02,false,w0,0
          whole,b3,imported,2020-01-03,true,w2,2
    expect:
      format: csv
      rows: |
        meeting_id,batch,precedence,is_complete
        fetched,b2,1,true
        whole,b3,1,false
        whole,b1,2,true
        whole,b2,3,false
  - name: whole_import_replaces_other_versions_unless_it_may_be_truncated
    model: int_meeting_versions
    given:
      - input: ref('stg_minutes__records')
        format: csv
        rows: |
          meeting_id,batch,origin,received_at,updated_at,is_meeting_record,speech_id,speech_order,text_hash
          updated,b1,imported,2020-01-01,2019-06-01,true,updated0,0,0
          updated,b2,imported,2020-01-02,2019-03-01,true,updated0,0,0
          updated,b2,imported,2020-01-02,2019-03-01,true,updated1,1,1
          renumbered,b1,imported,2020-01-01,2019-03-01,true,renumbered0,0,0
          renumbered,b1,imported,2020-01-01,2019-03-01,true,renumbered1,1,1
          renumbered,b1,imported,2020-01-01,2019-03-01,true,renumbered2,2,2
          renumbered,b1,imported,2020-01-01,2019-03-01,true,renumbered3,3,3
          renumbered,b2,imported,2020-01-02,2019-03-01,true,renumbered0,0,0
          renumbered,b2,imported,2020-01-02,2019-03-01,true,renumbered1,1,3
          cut,b1,imported,2020-01-01,2019-03-01,true,cut0,0,0
          cut,b1,imported,2020-01-01,2019-03-01,true,cut1,1,1
          cut,b1,imported,2020-01-01,2019-03-01,true,cut2,2,2
          cut,b2,imported,2020-01-02,2019-03-01,true,cut0,0,0
          cut,b2,imported,2020-01-02,2019-03-01,true,cut1,1,9
          edited,b1,imported,2020-01-01,2019-03-01,true,edited0,0,0
          edited,b1,imported,2020-01-01,2019-03-01,true,edited1,1,1
          edited,b1,imported,2020-01-01,2019-03-01,true,edited2,2,2
          edited,b2,imported,2020-01-02,2019-03-01,true,edited0,0,9
          edited,b2,imported,2020-01-02,2019-03-01,true,edited1,1,1
          tail,b1,imported,2020-01-01,2019-03-01,true,tail0,0,0
          tail,b1,imported,2020-01-01,2019-03-01,true,tail1,1,1
          tail,b1,imported,2020-01-01,2019-03-01,true,tail2,2,2
          tail,b2,imported,2020-01-02,2019-06-01,true,tail0,0,0
          split,b1,imported,2020-01-01,2019-03-01,true,split1,1,1
          split,b2,imported,2020-01-02,2019-06-01,true,split0,0,0
          gap,b1,imported,2020-01-01,2019-03-01,true,gap2,2,2
          gap,b2,imported,2020-01-02,2019-06-01,true,gap0,0,0
          overlap,b1,imported,2020-01-01,2019-03-01,true,overlap1,1,1
          overlap,b1,imported,2020-01-01,2019-03-01,true,overlap2,2,2
          overlap,b2,imported,2020-01-02,2019-06-01,true,overlap0,0,0
          overlap,b2,imported,2020-01-02,2019-03-01,true,overlap1,1,1
          partial,b1,imported,2020-01-01,2019-03-01,true,partial2,2,2
          partial,b2,imported,2020-01-02,2019-06-01,true,partial1,1,1
    expect:
      format: csv
      rows: |
        meeting_id,batch,is_complete
        updated,b1,true
        renumbered,b2,true
        cut,b1,true
        edited,b1,true
        edited,b2,true
        tail,b1,true
        tail,b2,true
        split,b1,false
        split,b2,true
        gap,b1,false
        gap,b2,false
        overlap,b1,false
        overlap,b2,true
        partial,b1,false
        partial,b2,false
  - name: imported_speech_with_later_update_time_takes_precedence
    model: int_superseded_records
    given:
      - input: ref('stg_minutes__records')
        rows:
          - {meeting_id: m, batch: b1, origin: imported, speech_id: s, updated_at: "2019-03-01"}
          - {meeting_id: m, batch: b2, origin: imported, speech_id: s, updated_at: "2019-06-01"}
      - input: ref('int_meeting_versions')
        rows:
          - {meeting_id: m, batch: b1, precedence: 1}
          - {meeting_id: m, batch: b2, precedence: 2}
    expect:
      rows:
        - {speech_id: s, batch: b1}
