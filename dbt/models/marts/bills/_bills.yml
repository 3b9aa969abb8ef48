models:
  - name: bills
    description: >-
      One row for each bill, treaty, budget or resolution and each session in which the lower house
      listed it. From the bill files of SmartNews Media Research Institute; empty without them.
    columns:
      - {name: bill_id, data_type: varchar, description: "{{ doc('bill_id') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: submitted_session, data_type: integer, description: The session of submission.}
      - name: bill_kind
        data_type: varchar
        description: 閣法 (cabinet), 衆法 and 参法 (members), 予算, 条約, 決議 and others.
      - {name: bill_number, data_type: integer, description: Its number within kind and session.}
      - {name: title, data_type: varchar, description: The official title.}
      - {name: submitter, data_type: varchar, description: Who submitted it.}
      - {name: status, data_type: varchar, description: Where it stood when the file was made.}
      - {name: lower_committee, data_type: varchar, description: The lower-house committee.}
      - {name: lower_committee_date, data_type: date, description: The day that committee decided.}
      - {name: lower_vote_date, data_type: date, description: The day the lower house voted.}
      - {name: lower_result, data_type: varchar, description: The lower house's decision.}
      - {name: upper_committee, data_type: varchar, description: The upper-house committee.}
      - {name: upper_committee_date, data_type: date, description: The day that committee decided.}
      - {name: upper_vote_date, data_type: date, description: The day the upper house voted.}
      - {name: upper_result, data_type: varchar, description: The upper house's decision.}
      - {name: groups_for, data_type: "varchar[]", description: Lower-house groups in favour.}
      - {name: groups_against, data_type: "varchar[]", description: Lower-house groups against.}
      - {name: url, data_type: varchar, description: The lower house's page on its progress.}

  - name: bill_stances
    description: One row for each group's recorded stance in a lower-house plenary vote.
    columns:
      - {name: bill_id, data_type: varchar, description: "{{ doc('bill_id') }}"}
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: vote_date, data_type: date, description: The day of the vote.}
      - {name: group_name, data_type: varchar, description: "{{ doc('group_name') }}"}
      - name: parties
        data_type: varchar[]
        description: The parties in the group that day, the leading one first. Null if it is unmapped.
      - name: stance
        data_type: varchar
        description: pro, con, or split where the group is listed on both sides.

  - name: debate_bills
    description: Each closing debate with its bill, where one was found, and its group's vote on it.
    columns:
      - name: speech_id
        data_type: varchar
        description: "{{ doc('speech_id') }}"
        data_tests: [unique]
      - {name: session, data_type: integer, description: "{{ doc('session') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - {name: speech_date, data_type: date, description: The day of the debate.}
      - name: bill_id
        data_type: varchar
        description: The bill in `bills`; of several debated together, one. Null if none was found.
      - name: link_method
        data_type: varchar
        description: >-
          title or short_title (the speech names it), agenda (the only bill on the meeting's agenda)
          or committee_record (the only bill that the committee decided that day).
      - {name: stance, data_type: varchar, description: "The debate's stance, pro or con."}
      - name: voting_group
        data_type: varchar
        description: The speaker's group, or else the lower-house group that held the speaker's party.
      - {name: group_stance, data_type: varchar, description: That group's stance in `bill_stances`.}
      - name: agrees_with_vote
        data_type: boolean
        description: Whether the two stances agree. Null without a recorded vote, or with a split one.

  - name: debate_bill_summary
    description: How many closing debates are linked to a bill, and how many agree with the vote.
    columns:
      - {name: house, data_type: varchar, description: "lower, upper, joint or all."}
      - {name: n_debates, data_type: bigint, description: Closing debates.}
      - {name: n_with_bill_file, data_type: bigint, description: Those of days that `bills` covers.}
      - {name: n_linked, data_type: bigint, description: Those linked to a bill.}
      - {name: share_linked, data_type: double, description: n_linked over n_with_bill_file.}
      - {name: n_with_vote, data_type: bigint, description: Linked debates whose group's vote is known.}
      - {name: n_agreeing, data_type: bigint, description: Those whose stance is the group's vote.}
      - {name: share_agreeing, data_type: double, description: n_agreeing over n_with_vote.}
