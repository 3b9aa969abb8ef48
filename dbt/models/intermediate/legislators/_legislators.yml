models:
  - name: int_calendar_horizon
    description: The first day on which an election that the calendar lacks may have been held.
  - name: int_house_periods
    description: Each election, the period until the next, and how fully its winners are listed.
  - name: int_lower_roster_seats
    description: The lower house's roster, dated, in the shape of int_election_winners.
  - name: int_upper_roster_seats
    description: Sitting upper-house members' win years, in the shape of int_election_winners.
  - name: int_listed_seats
    description: Every seat in every source, results and rosters alike.
  - name: int_name_aliases
    description: The aliases seed as name keys.
  - name: int_wins
    description: Each source's seats, with name keys and the widest dates that the seat can have had.
  - name: int_appearance_speaker_days
    description: Each appearance of a member, chair, sponsor or minister, with its speaker's day.
  - name: int_speaker_days
    description: One speaker's turns of one day under one label, which are matched as one.
  - name: int_speaker_names
    description: Each speaker's name key, and whether the printed label bears the name out.
  - name: int_member_list_sightings
    description: The houses' dated lists of sitting members, in the shape of int_sightings.
  - name: int_sightings
    description: Every appearance of a name, whether a seat won, a listing or a day of speaking.
  - name: int_working_name_links
    description: Names partly in kana, each with the one name in kanji that it stands for.
  - name: int_respelling_links
    description: Spellings that are one person because they hold one seat, or one ID in a source.
  - name: int_person_names
    description: Each name key, and the linked spelling from which the person's ID is made.
  - name: int_named_sightings
    description: Sightings under their person's name, with those that the roster rules out marked.
  - name: int_names_in_both_houses
    description: Names that one person in each house bears, as against members who moved.
  - name: int_namesakes_in_minutes
    description: Names that the minutes show to be several people in one house, by reading or group.
  - name: int_careers
    description: Sightings gathered into careers. A name with several belongs to namesakes.
  - name: int_namesakes
    description: Who may be meant by a shared name, from the namesakes seed or else from the careers.
  - name: int_sighting_candidates
    description: The people whom each sighting may be, and any doubt, before the user's overrides.
  - name: int_sighting_legislators
    description: Each sighting's legislator, or the reason why it has none.
  - name: int_former_ids
    description: The IDs that a legislator can have had before a merge or a split.
  - name: int_roster_matches
    description: For each speaker's day, whether a roster lists the seat and whether rosters cover the day.
  - name: int_appearance_legislators
    description: The legislator of each appearance that has one.
  - name: int_three_year_wins
    description: Upper-house wins at a regular poll that gave a term of three years.
  - name: int_documented_seats
    description: Each seat that a source lists, with each field from the best source that has it.
  - name: int_known_periods
    description: int_house_periods, and whether the minutes or the rosters name nearly all who sat in each.
  - name: int_upper_house_runs
    description: Runs of upper-house service that only the minutes show, and the election that began each.
  - name: int_inferred_seats
    description: Seats that no source lists, shown by someone speaking or being listed as a member.
  - name: int_seats
    description: Every seat, listed or inferred, cut short where its holder won another or was succeeded.
  - name: int_term_numbers
    description: Which of the member's terms in that house each seat is, and how that is known.
  - name: int_legislator_parties
    description: The party label under which each seat was won.
  - name: int_appearance_covariates
    description: The speaker's tier, seniority, times and strength on the day of each appearance.
