sources:
  - name: computed
    tables:
      - name: included_speech_types
        description: The speech types that the settings add to each analysis. Empty by default.

models:
  - name: int_formulaic_speeches
    description: Every version of a speech whose opening or close is a formula of its type. Each batch is searched once.
  - name: int_speech_continuations
    description: Each speech labelled （続）, with the speech that it continues.
  - name: int_speech_types
    description: The type of each current speech that its text decides. Other speeches have their role's default.
    columns:
      - {name: speech_id, data_tests: [unique]}
  - name: int_appearance_roles
    description: The capacity of each appearance, read from its label and then its metadata.

unit_tests:
  - name: every_label_style_and_era
    model: int_appearance_roles
    given:
      - input: ref('role_offices')
      - input: ref('int_appearances')
        format: csv
        rows: |
          appearance_id,label,house
          1,竹山委員,upper
          2,小寺分科員,upper
          3,土屋小委員,upper
          4,原（侑）委員,upper
          5,架空太郎君,upper
          6,架空太郎君（続）,upper
          7,委員以外の議員（架空太郎君）,upper
          8,加藤委員長,upper
          9,加藤（ア）委員長代理,upper
          10,森主査,upper
          11,會長（架空太郎君）,upper
          12,假委員長（架空太郎君）,upper
          13,理事（架空太郎君）,upper
          14,副議長（架空太郎君）,upper
          15,森座長以上で委員,upper
          16,新藤議員,upper
          17,衆議院議員（架空太郎君）,upper
          18,森内閣總理大臣,upper
          19,森國務大臣,upper
          20,政務次官（架空太郎君）,upper
          21,森副大臣,upper
          22,森大臣政務官,upper
          23,吉武政府委員,upper
          24,說明員（架空太郎君）,upper
          25,野原政府参考人,upper
          26,政府特別補佐人（架空太郎君）,upper
          27,森最高裁判所長官代理者,upper
          28,森參考人,upper
          29,證人（架空太郎君）,upper
          30,公述人（架空太郎君）,upper
          31,事務総長（架空太郎君）,upper
          32,森裁判官訴追委員会参事,upper
          33,森何某,upper
    expect:
      format: csv
      rows: |
        appearance_id,role
        1,member
        2,member
        3,member
        4,member
        5,member
        6,member
        7,member
        8,chair
        9,chair
        10,chair
        11,chair
        12,chair
        13,chair
        14,chair
        15,chair
        16,sponsor
        17,sponsor
        18,minister
        19,minister
        20,minister
        21,minister
        22,minister
        23,official
        24,official
        25,official
        26,official
        27,official
        28,witness
        29,witness
        30,witness
        31,staff
        32,staff
        33,unknown

  - name: labels_that_need_the_metadata
    model: int_appearance_roles
    given:
      - input: ref('role_offices')
      - input: ref('int_appearances')
        format: csv
        rows: |
          appearance_id,meeting_id,label,speaker_position,speaker_role,speaker_group,house,meeting_kind
          stale_post,m,森委員,郵政政務次官,,某党,lower,standing
          minister_as_member,m,架空太郎君,総務大臣,,某党,lower,plenary
          vice_minister,m,森政府委員,外務政務次官,,,lower,standing
          delegate_with_group,m,森政府委員,,,某党,lower,standing
          civil_servant,m,森政府委員,内閣官房副長官,,,lower,standing
          civil_servant_later_elected,m,森説明員,大蔵大臣官房長,,某党,lower,standing
          guest,m,架空太郎君,某県知事,,,lower,standing
          visiting_member,m,架空太郎君,,,某党,lower,standing
          hearing_chair,h,森座長,,,某党,lower,standing
          guest_once_a_member,h,架空太郎君,,,某党,lower,standing
          unlabelled_witness,m,,,参考人,,upper,standing
          unlabelled_minister,m,,財務大臣・内閣府特命担当大臣（金融）,,某党,upper,standing
          unlabelled_president,m,,議長,,某党,upper,plenary
          unlabelled_member_or_chair,m,,,,某党,upper,standing
    expect:
      format: csv
      rows: |
        appearance_id,role
        stale_post,member
        minister_as_member,member
        vice_minister,minister
        delegate_with_group,minister
        civil_servant,official
        civil_servant_later_elected,official
        guest,witness
        visiting_member,member
        hearing_chair,chair
        guest_once_a_member,witness
        unlabelled_witness,witness
        unlabelled_minister,minister
        unlabelled_president,chair
        unlabelled_member_or_chair,unknown

  - name: a_formula_gives_the_type_and_a_mention_does_not
    model: int_formulaic_speeches
    overrides:
      macros: {is_incremental: false}
    given:
      - input: ref('int_meeting_versions')
        format: sql
        rows: select 'b' as batch, 1 as received_at
      - input: ref('stg_minutes__records')
        format: sql
        rows: >-
          select *, 'b' as batch, 1 as received_at, 1 as speech_order from (values
          ('lower_resolution', 'ただいま議題となりました附帯決議案につきまして、提出者を代表し、その趣旨を御説明申し上げます。灯台を守ること。'),
          ('upper_resolution', '私は、灯台法案に対し、各派共同提案による附帯決議案を提出いたします。案文を朗読いたします。右決議する。'),
          ('amendment', '私は、灯台法案に対し、修正の動議を提出いたします。何とぞ委員各位の御賛同をお願い申し上げます。'),
          ('bill', '灯台法案につきまして、その提案の理由を御説明申し上げます。御審議のほどお願いいたします。'),
          ('report', '法律案につきまして、審査の経過及び結果を御報告申し上げます。討論を終わり、可決しました。以上、御報告申し上げます。（拍手）'),
          ('old_report', '灯臺法案の委員會の經過並びに結果を御報告いたします。可決いたしました。'),
          ('motion', '残余の日程は延期し、本日はこれにて散会されることを望みます。'),
          ('nomination', '私は、委員長に森野一君を推薦いたします。'),
          ('acting_chair', 'ただいまの森野君の動議に御異議ございませんか。〔「異議なし」と呼ぶ者あり〕'),
          ('debate', '灯台は要ります。御賛同をお願いし、私の討論といたします。'),
          ('address', '灯台行政について所信を申し述べます。'),
          ('quotes_resolution', '昨年の附帯決議の案文を朗読します。灯台を守ること。大臣、守られていますか。'),
          ('mentions_resolution', 'ただいまの附帯決議の趣旨を、大臣はどう受け止めますか。'),
          ('mentions_reading', 'ただいま議題となりました法案の趣旨説明に対し、党を代表して質問します。質問を終わります。'),
          ('requests_report', '審査の結果を後日御報告いただきたいと思います。'),
          ('hopes', '灯台が早く修理されることを望みます。')
          ) as speeches (speech_id, text)
    expect:
      format: csv
      rows: |
        batch,speech_id,speech_type
        b,lower_resolution,resolution_reading
        b,upper_resolution,resolution_reading
        b,amendment,bill_reading
        b,bill,bill_reading
        b,report,report
        b,old_report,report
        b,motion,procedure
        b,nomination,procedure
        b,acting_chair,procedure
        b,debate,debate
        b,address,address
        b,,

  - name: a_continuation_follows_its_speakers_last_speech
    model: int_speech_continuations
    given:
      - input: ref('input_attributed_speeches')
        format: csv
        rows: |
          speech_id,meeting_id,speech_order,speaker_name,label
          earlier,m,1,森野一,森野一君
          head,m,2,森野一,森野一君
          chair,m,3,林二,議長（林二君）
          second,m,4,森野一,森野一君（続）
          third,m,6,森野一,森野一君（続）
          headless,n,9,森野一,森野一君（続）
    expect:
      rows:
        - {speech_id: second, head_speech_id: head}
        - {speech_id: third, head_speech_id: head}

  - name: a_type_depends_on_role_version_and_continuation
    model: int_speech_types
    given:
      - input: ref('int_formulaic_speeches')
        format: csv
        rows: |
          speech_id,batch,speech_type
          reading,b2,bill_reading
          debate,b2,bill_reading
          corrected,b1,report
          witness,b2,report
          chair,b2,debate
      - input: ref('input_attributed_speeches')
        format: csv
        rows: |
          speech_id,batch,role
          reading,b2,member
          debate,b2,member
          corrected,b2,member
          witness,b2,witness
          chair,b2,chair
      - input: ref('int_debate_stances')
        rows: [{speech_id: debate, is_declared: true}, {speech_id: question, is_declared: false}]
      - input: ref('int_speech_continuations')
        rows: [{speech_id: continuation, head_speech_id: reading}]
    expect:
      rows:
        - {speech_id: reading, speech_type: bill_reading}
        - {speech_id: continuation, speech_type: bill_reading}
        - {speech_id: debate, speech_type: debate}
