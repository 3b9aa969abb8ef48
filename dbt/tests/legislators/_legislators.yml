data_tests:
  - name: calendar_reaches_every_speech
    config: {meta: {dagster: {ref: {name: int_speaker_days}}}}
    description: >-
      Some speeches are newer than the calendar. They may follow an election that it lacks, so their
      covariates are null. Add the dates to overrides/sessions.csv and overrides/elections.csv.
  - name: nearly_all_members_are_matched
    description: >-
      Over 0.2% of members' speeches have no legislator_id. See the table unmatched_speakers, and
      settle them in overrides/speakers.csv.
  - name: every_speaker_is_in_a_roster
    description: >-
      Some speakers are in no roster, in a period that the rosters cover. See the table
      unlisted_speakers. Import a newer roster, or link the name in overrides/speakers.csv.
  - name: speaker_overrides_take_effect
    config: {meta: {dagster: {ref: {name: int_sighting_legislators}}}}
    description: >-
      A row of overrides/speakers.csv names no speaker, gives an unknown legislator_id, or
      contradicts another row. The table unmatched_speakers has the last two.
  - name: every_winner_is_one_legislator
    description: >-
      An election winner could be either of two namesakes, or neither, so the term is left out. Say
      who it is in overrides/speakers.csv.
