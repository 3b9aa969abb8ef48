models:
  - name: int_debate_candidates
    description: Every version of a speech that has a debate's words. Each batch is searched once.
  - name: int_debate_declarations
    description: The words in which each candidate declares itself.
  - name: int_debate_stances
    description: Each speech that declares itself a debate or passes the paper's rule, with its stance by each rule, or null.
  - name: int_debate_families
    description: Each debate with its near-copies, such as the same text read again in the plenary.
  - name: int_text_scores
    description: The score of each text, from the one model whose scores are published.
    config:
      contract: {enforced: true}
    columns:
      - {name: model_id, data_type: varchar}
      - {name: text_hash, data_type: bigint, data_tests: [unique]}
      - {name: score, data_type: double, constraints: [{type: check, expression: score between 0 and 100}]}
  - name: int_panel
    description: The rows of speech_panel, with the keys that other models need.

unit_tests:
  - name: debates_are_found_by_their_declaration
    model: int_debate_declarations
    overrides:
      macros: {is_incremental: false}
    given:
      - input: ref('int_debate_candidates')
        format: csv
        rows: |
          speech_id,text
          greeting,森野です。寒い朝です。被災地を思います。黙祷します。本案に反対の立場から討論します。
          negated,本案には賛成できないとの討論をいたします。
          lukewarm,本案には反対できないとの立場で討論します。
          question,青葉党を代表して質問します。各地で反対の意見が出ています。
          in_favour,青葉党を代表し、賛成の立場を述べます。まず大臣に伺います。
          report,委員会では、青葉党を代表して森野君より反対の意見が述べられました。
          motion,内閣不信任決議案に賛成の討論を行います。
          old,青葉黨を代表して、本案に反對の意を表します。
          late,灯台は要ります。以上で、賛成討論を終わります。
          cannot_express,党を代表し、賛成の意を表することができないのであります。
          old_negation,黨を代表し、贊成の意を表することは出來ないとの討論をします。
          unable,党を代表し、賛成し得ないという意見を申し上げます。
          humble,党を代表し、賛成いたしかねる旨の討論をします。
          may_not,党を代表し、賛成するわけにはいかないとの討論をします。
          not_opposed,党を代表し、反対するものではないとの討論をします。
          compelled,党を代表し、反対せざるを得ないとの討論をします。
          double_negation,党を代表し、反対しないわけにはいかないとの討論をします。
          with_subject,党を代表し、賛成することは私どもにはできないとの討論をします。
          humble_may_not,党を代表し、賛成の意を表するわけには参りかねるとの討論をします。
          contracted,党を代表し、賛成するわけにはまいらんので討論をします。
          contracted_not_opposed,党を代表し、反対するわけにはいかんので討論をします。
          literary,党を代表し、賛成し得ざる旨の討論をします。
          obliged,党を代表し、反対しなくてはならないとの討論をします。
          unrelated_difficulty,党を代表し、賛成の立場で、困難な課題の討論をします。
          nested_heckle,党を代表し、賛成の立場から（「反対だ（笑）」と呼ぶ者あり）討論を行います。
          concession,趣旨には賛成ですが、本案に反対の討論をします。
          heckled,党を代表し、賛成の立場から（「反対だ。」と呼ぶ者あり）討論を行います。
          quoted,党を代表して賛成討論をされた方の意見について、大臣はどうお考えですか。
          recalled,私は先日、党を代表して反対討論を行った者です。以上です。
          both_sides,灯台は要ります。以上、原案に反対討論、修正案に賛成討論を終わります。
    expect:
      format: csv
      rows: |
        speech_id,declaration,closing,is_motion
        greeting,本案に反対の立場から討論します,,false
        negated,本案には反対の立場との討論をいたします,,false
        lukewarm,本案には賛成の立場との立場で討論します,,false
        question,,,false
        in_favour,,,false
        report,,,false
        motion,内閣不信任決議案に賛成の討論を行います,,true
        old,青葉黨を代表して、本案に反対の意を表します,,false
        late,,賛成討論を終,false
        cannot_express,党を代表し、反対の立場のであります,,false
        old_negation,黨を代表し、反対の立場との討論をします,,false
        unable,党を代表し、反対の立場という意見を申し上げます,,false
        humble,党を代表し、反対の立場旨の討論をします,,false
        may_not,党を代表し、反対の立場との討論をします,,false
        not_opposed,党を代表し、賛成の立場との討論をします,,false
        compelled,党を代表し、反対せざるを得ないとの討論をします,,false
        double_negation,党を代表し、反対の立場との討論をします,,false
        with_subject,党を代表し、反対の立場との討論をします,,false
        humble_may_not,党を代表し、反対の立場との討論をします,,false
        contracted,党を代表し、反対の立場ので討論をします,,false
        contracted_not_opposed,党を代表し、賛成の立場ので討論をします,,false
        literary,党を代表し、反対の立場旨の討論をします,,false
        obliged,党を代表し、反対の立場との討論をします,,false
        unrelated_difficulty,党を代表し、賛成の立場で、困難な課題の討論をします,,false
        nested_heckle,党を代表し、賛成の立場から討論を行います,,false
        concession,ですが、本案に反対の討論をします,,false
        heckled,党を代表し、賛成の立場から討論を行います,,false
        quoted,,,false
        recalled,,,false
        both_sides,,原案に反対討論、修正案に賛成討論を終,false

  - name: a_split_stance_is_the_stance_on_the_bill
    model: int_debate_stances
    given:
      - input: ref('int_debate_declarations')
        format: csv
        rows: |
          speech_id,first_sentence,declaration,closing,batch
          plain,党を代表し賛成の討論,党を代表し賛成の討論,,b2
          negated,党を代表し賛成できないとの討論,党を代表し反対との討論,,b2
          amendment,森野です,修正案に賛成、原案に反対の討論,,b2
          rival_bill,森野です,青葉党提出の法案に反対、政府提出の法案に賛成の討論,,b2
          two_bills,森野です,灯台法案に賛成、港湾法案に反対の討論,,b2
          settled,森野です,灯台法案に賛成、港湾法案に反対の討論,反対討論を終,b2
          at_odds,森野です,原案に賛成、修正案に反対の討論,反対討論を終,b2
          none,森野です,,,b2
          plain,党を代表し反対の討論,党を代表し反対の討論,,b1
          both_sides,森野です,原案に反対、修正案に賛成の討論,原案に反対討論、修正案に賛成討論を終,b2
          quoted,党を代表して賛成討論をされた方,,,b2
          unresolved,森野です,賛成するだけの勇気を持たないとの討論,,b2
          unresolved_con,森野です,反対するほどの根拠を見出せないとの討論,,b2
          unresolved_topic,森野です,賛成することは、灯台を思えば、できんとの討論,,b2
          unresolved_with_close,森野です,賛成するに忍びないとの討論,反対討論を終,b2
          affirmation,森野です,反対せざるを得ないとの討論,,b2
          other_clause,森野です,反対の立場から、許せない点の討論,,b2
      - input: ref('int_speech_continuations')
        rows: []
      - input: ref('input_debate_texts')
        format: sql
        rows: >-
          select 'b2' as batch, unnest(['plain', 'negated', 'amendment', 'rival_bill',
          'two_bills', 'settled', 'at_odds', 'none', 'both_sides', 'quoted', 'unresolved',
          'unresolved_con', 'unresolved_topic', 'unresolved_with_close', 'affirmation',
          'other_clause']) as speech_id
    expect:
      format: csv
      rows: |
        speech_id,stance,paper_stance,rule,is_split
        plain,pro,pro,paper,false
        negated,con,pro,paper,false
        amendment,con,,extended,true
        rival_bill,pro,,extended,true
        settled,con,,extended,true
        both_sides,con,,extended,true
        two_bills,,,extended,true
        at_odds,,,extended,true
        quoted,,pro,paper,false
        unresolved,,,extended,false
        unresolved_con,,,extended,false
        unresolved_topic,,,extended,false
        unresolved_with_close,con,,extended,false
        affirmation,con,,extended,false
        other_clause,con,,extended,false

  - name: a_continuation_has_the_stance_and_subject_of_its_head
    model: int_debate_stances
    given:
      - input: ref('int_debate_declarations')
        format: csv
        rows: |
          speech_id,batch,declaration,closing,is_motion
          head,b,不信任決議案に反対の討論,,true
          continuation,b,,動議に賛成討論を終,false
      - input: ref('input_debate_texts')
        rows: [{speech_id: head, batch: b}, {speech_id: continuation, batch: b}]
      - input: ref('int_speech_continuations')
        rows: [{speech_id: continuation, head_speech_id: head}]
    expect:
      rows:
        - {speech_id: head, stance: con, is_motion: true}
        - {speech_id: continuation, stance: con, is_motion: true}

  - name: readings_and_search_hits_are_outside_the_analysis_sample
    model: int_panel
    given:
      - input: ref('input_attributed_speeches')
        format: sql
        rows: >-
          select *, 'member' as role, 1 as text_hash, ['sea'] as search_topics,
          if(speech_id = 'chair', 'plenary', 'standing') as meeting_kind from (values
          ('question', 'fetched'), ('reading', 'fetched'), ('included', 'imported'), ('hit', 'search'),
          ('chair', 'fetched')
          ) as speeches (speech_id, origin)
      - input: ref('int_text_scores')
        rows: []
      - input: ref('int_speech_types')
        rows:
          - {speech_id: reading, speech_type: resolution_reading}
          - {speech_id: included, speech_type: report}
          - {speech_id: chair, speech_type: report}
      - input: source('computed', 'included_speech_types')
        format: sql
        rows: select 'sentiment' as analysis, 'report' as speech_type
    expect:
      format: csv
      rows: |
        speech_id,speech_type,is_in_analysis_sample
        question,question,true
        reading,resolution_reading,false
        included,report,true
        hit,question,false

  - name: near_copies_are_one_family
    model: int_debate_families
    given:
      - input: ref('int_debate_stances')
        format: sql
        rows: select unnest(['a', 'b', 'c', 'topic_hit']) as speech_id, 'con' as stance
      - input: ref('int_search_hits')
        rows: [{speech_id: b, is_debate_hit: true}, {speech_id: topic_hit, is_debate_hit: false}]
      - input: ref('input_debate_texts')
        format: csv
        rows: |
          speech_id,text
          a,委員会です。第一に灯台の保守が行き届かず、第二に港の浚渫がまた遅れております。
          b,本会議です。第一に灯台の保守が行き届かず、第二に港の浚渫がまた遅れております。
          c,別の話です。第一に灯台の保守が行き届かず、山の道路の整備こそ急ぐべきであります。
    expect:
      rows:
        - {speech_id: a, family_id: a}
        - {speech_id: b, family_id: a}
        - {speech_id: c, family_id: c}
