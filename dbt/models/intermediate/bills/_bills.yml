models:
  - name: int_debate_bill_candidates
    description: The bills that each closing debate could be about, with the evidence for each.
  - name: int_debate_links
    description: The one bill that a closing debate is about, where the evidence singles one out.

unit_tests:
  - name: the_best_evidence_links_and_ties_do_not
    model: int_debate_links
    given:
      - input: ref('int_debate_bill_candidates')
        format: csv
        rows: |
          speech_id,meeting_kind,bill_id,bill_kind,bill_number,is_decided_here,is_on_agenda,title_position,title_length,n_shared_trigrams,speaks_of_a_bill,has_short_title
          two_titles,standing,first,閣法,2,true,false,10,20,5,true,true
          two_titles,standing,second,閣法,1,true,false,40,30,9,true,true
          same_title,standing,ours,衆法,1,true,false,10,20,5,true,true
          same_title,standing,theirs,衆法,2,true,false,10,20,5,true,true
          counterproposal,standing,voted_on,閣法,1,true,false,,20,3,true,true
          counterproposal,standing,mentioned,衆法,1,false,false,10,20,9,true,true
          budget,plenary,general,予算,1,true,false,,12,3,true,true
          budget,plenary,special,予算,2,true,false,,12,3,true,true
          unnamed,standing,only,閣法,1,true,false,,20,0,true,false
          unnamed_of_two,standing,one,閣法,1,true,false,,20,1,true,false
          unnamed_of_two,standing,other,閣法,2,true,false,,20,0,true,false
          unnamed_in_plenary,plenary,only,閣法,1,true,false,,20,0,true,false
          on_agenda,plenary,only,閣法,1,false,true,,20,0,true,false
          motion,standing,only,閣法,1,true,true,,20,0,false,false
    expect:
      format: csv
      rows: |
        speech_id,bill_id,link_method
        two_titles,first,title
        counterproposal,voted_on,short_title
        budget,general,short_title
        unnamed,only,committee_record
        on_agenda,only,agenda
