data_tests:
  - name: added_government_parties_are_known
    config: {meta: {dagster: {ref: {name: stg_overrides__government_parties}}}}
    description: >-
      overrides/government_parties.csv names a party that neither the table parties nor
      overrides/groups.csv has, so the row changes nothing. Check its spelling.
  - name: every_group_has_a_party
    description: >-
      Some speeches have no party. The table unmapped_groups names their groups; add each to
      overrides/groups.csv.
  - name: government_is_known_for_every_session
    config: {meta: {dagster: {ref: {name: int_member_days}}}}
    description: >-
      The calendar lacks a session, so its members have no government status. Add it to
      overrides/sessions.csv, and any change of coalition to overrides/government_parties.csv.
  - name: member_party_overrides_take_effect
    config: {meta: {dagster: {ref: {name: int_member_party_overrides}}}}
    description: >-
      A row of overrides/member_parties.csv has no effect on some or all days. Check that the member
      spoke in the period and that the party had that name throughout. Add legislator_id for a namesake.
