sources:
  - name: overrides
    tables:
      - {name: speaker_overrides, description: overrides/speakers.csv in the home.}
      - {name: session_overrides, description: overrides/sessions.csv in the home.}
      - {name: election_overrides, description: overrides/elections.csv in the home.}
      - {name: group_overrides, description: overrides/groups.csv in the home.}
      - {name: member_party_overrides, description: overrides/member_parties.csv in the home.}
      - {name: outcome_overrides, description: overrides/outcomes.csv in the home.}
      - name: government_party_overrides
        description: overrides/government_parties.csv in the home.

models:
  - name: stg_overrides__speakers
    description: Who the user says a speaker is. An empty house or date means any.
  - name: stg_overrides__sessions
    description: Diet sessions that the user added or redated.
  - name: stg_overrides__elections
    description: General elections that the user added or redated.
  - name: stg_overrides__groups
    description: The party that the user gives a parliamentary group. An empty house or date means any.
  - name: stg_overrides__member_parties
    description: The party that the user gives one member for a period. An empty date means any.
  - name: stg_overrides__government_parties
    description: Spells in government that the user added or redated.
