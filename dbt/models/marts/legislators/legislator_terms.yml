models:
  - name: legislator_terms
    description: >-
      One row for each person and term since 1947. Each field comes from the best source that has it.
    columns:
      - name: legislator_id
        data_type: varchar
        description: "{{ doc('legislator_id') }}"
        constraints: [{type: not_null}]
      - {name: house, data_type: varchar, description: lower or upper.}
      - name: election_number
        data_type: integer
        description: >-
          The regular election that began the term, or the last before a mid-term entry. Null for
          upper-house service that the minutes show but cannot cut into terms.
      - name: election_date
        data_type: date
        description: The member's own election. Null for a mid-term entrant whose day is not known.
      - name: entry
        data_type: varchar
        description: >-
          general, by_election, succession (to a vacated seat) or mid_term (one of the last two).
          Null for an inferred term.
      - name: start_date
        data_type: date
        description: The term's first day; for an undated mid-term entry, the earliest it can be.
      - name: end_date
        data_type: date
        description: >-
          The last day that the term can have run, or null while it runs. Deaths and resignations
          are not recorded, unless the member won another seat or a by-election filled theirs.
      - name: term_number
        data_type: integer
        description: Which of their terms in this house it is. Null where earlier ones cannot be known.
      - name: term_number_basis
        data_type: varchar
        description: "{{ doc('term_number_basis') }}"
      - name: is_three_year_term
        data_type: boolean
        description: >-
          Whether it is known as an upper-house term of three years (half of 1947's, or a vacancy
          filled at a regular poll). Null for an inferred term.
      - {name: tier, data_type: varchar, description: "{{ doc('tier') }}"}
      - {name: district, data_type: varchar, description: The district or list block.}
      - name: party_label
        data_type: varchar
        description: The party at that election, as the source writes it.
      - name: votes
        data_type: double
        description: District votes, or preference votes on an open list. Null on a closed list.
      - {name: valid_votes, data_type: double, description: All valid votes in the district.}
      - {name: seats, data_type: integer, description: Seats filled in the district at that poll.}
      - name: droop_quota
        data_type: bigint
        description: floor(valid_votes / (seats + 1)) + 1. Null for list members.
      - {name: electoral_strength, data_type: double, description: "{{ doc('electoral_strength') }}"}
      - name: source
        data_type: varchar
        description: >-
          The source of the votes, or else the best that lists the term; `inferred` where only
          the minutes or a list of sitting members show it.
