models:
  - name: parties
    description: >-
      One row for each party or party-less caucus under each of its names, with its lineage.
      Model-labelled; the dates of small parties are approximate.
    columns:
      - {name: party_id, data_type: varchar, description: "{{ doc('party_id') }}"}
      - name: party
        data_type: varchar
        description: The Japanese name. Names are reused, so join on it together with a date.
      - {name: party_en, data_type: varchar, description: The English name.}
      - name: kind
        data_type: varchar
        description: >-
          party, caucus (members without a party who take a side) or unaligned (they take none, and
          have no government status).
      - {name: start_date, data_type: date, description: The first day under this name.}
      - name: end_date
        data_type: date
        description: The day that it was renamed, merged or dissolved (excluded). Null if it remains.
      - {name: successor_id, data_type: varchar, description: The party that it became or joined.}
      - {name: split_from_id, data_type: varchar, description: The party that its founders left.}
      - name: lineage_id
        data_type: varchar
        description: The last party reached by following successors, through mergers too.
      - {name: party_family, data_type: varchar, description: "{{ doc('party_family') }}"}

  - name: party_conflicts
    description: >-
      Each run of a member's speeches whose group contradicts their election or their earlier speeches,
      with what was decided. Settle one in overrides/member_parties.csv.
    columns:
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: name, data_type: varchar, description: The member's name.}
      - {name: first_date, data_type: date, description: The day of the run's first speech.}
      - {name: last_date, data_type: date, description: The day of its last speech. A run ends at an election.}
      - {name: n_days, data_type: bigint, description: The number of days with a speech.}
      - {name: n_speeches, data_type: bigint, description: The number of speeches.}
      - {name: group_name, data_type: varchar, description: "{{ doc('group_name') }}"}
      - {name: group_party_id, data_type: varchar, description: The party that the group gives.}
      - {name: election_party_id, data_type: varchar, description: The party at the last known election.}
      - name: previous_party_id
        data_type: varchar
        description: The party of the nearest earlier speech or election.
      - name: next_party_id
        data_type: varchar
        description: The party of the nearest later speech or election.
      - name: decision
        data_type: varchar
        description: >-
          corrected (the group is taken to be a mistake), overridden (by the user), kept_confirmed (a
          switch that the next election confirms) or kept (taken to be a switch).
      - {name: party_id, data_type: varchar, description: The party that the speeches have.}

  - name: unmapped_groups
    description: >-
      Groups whose speeches have no party because the map lacks them on those days.
      Add them to overrides/groups.csv.
    columns:
      - {name: group_name, data_type: varchar, description: "{{ doc('group_name') }}"}
      - {name: house, data_type: varchar, description: "{{ doc('meeting_house') }}"}
      - name: is_mapped_at_other_dates
        data_type: boolean
        description: The name is known from another time, so the value is stale or the name is reused.
      - {name: first_date, data_type: date, description: The day of the first such speech.}
      - {name: last_date, data_type: date, description: The day of the last such speech.}
      - {name: n_speeches, data_type: bigint, description: The number of such speeches.}
