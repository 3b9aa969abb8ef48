sources:
  - name: reference
    tables:
      - {name: own_candidates, description: Election results in the user's own layout.}
      - {name: reed_smith_candidates, description: Reed and Smith's lower-house candidates.}
      - {name: asano_candidates, description: Asano's single-member district candidates.}
      - {name: yanai_candidates, description: Yanai's candidates of both houses.}
      - {name: yanai_lists, description: Yanai's votes and seats of each party list.}
      - {name: lower_house_terms, description: Sugawara's lower-house members and terms.}
      - {name: sitting_members, description: The two houses' lists of sitting members.}
      - {name: upper_house_members, description: SmartNews's upper-house members.}
      - {name: upper_house_groups, description: SmartNews's upper-house groups.}
      - {name: bills, description: SmartNews's bills before the lower house.}
      - {name: sentence_labels, description: Sentences labelled by type.}

models:
  - name: stg_own__candidates
    description: One row for each candidate in the user's own results.
  - name: stg_reed_smith__candidates
    description: One row for each candidate and poll, from the full file, an extract or the 2021 file.
  - name: stg_asano__candidates
    description: One row for each single-member district candidate since 1996.
  - name: stg_yanai__candidates
    description: One row for each candidate and tier, so a dual candidate has two.
  - name: stg_yanai__lists
    description: One row for each party list and election.
  - name: stg_sugawara__lower_house_terms
    description: One row for each lower-house member and term, and a second if they entered it twice.
  - name: stg_houses__sitting_members
    description: One row for each member in a house's list. as_of_date is null if the list is undated.
  - name: stg_smartnews__upper_house_members
    description: One row for each upper-house member and snapshot, with the years of their wins.
  - name: stg_smartnews__upper_house_groups
    description: One row for each upper-house group and snapshot, with its abbreviation.
  - name: stg_smartnews__bills
    description: One row for each bill and session that lists it, with the groups for and against.
