name: kokkai_lens
profile: kokkai_lens

flags:
  send_anonymous_usage_stats: false

sources:
  kokkai_lens:
    +meta:
      external_location: >-
        read_parquet('{{ env_var('KOKKAI_DBT_PARQUET') }}/{name}/[!.]*.parquet', hive_partitioning = false)

# Only schema `main` is published.
#
# Each model and seed has one tag, its stage. Dagster runs the stages in this order:
#   corpus   reads minutes, imported tables, overrides and settings
#   scores   also reads what Python computes from corpus, such as scores and sentence types
#   results  also reads what Python computes from scores, such as positions and regressions
# Tags accumulate, so a directory that spans stages tags each model instead.
seeds:
  kokkai_lens:
    +schema: private
    +tags: corpus

models:
  kokkai_lens:
    staging:
      +materialized: view
      +schema: private
      +tags: corpus

    intermediate:
      +materialized: table
      +schema: private
      benchmarks: {+tags: corpus}
      bills: {+tags: corpus}
      calendar: {+tags: corpus}
      elections: {+tags: corpus}
      legislators: {+tags: corpus}
      minutes: {+tags: corpus}
      parties: {+tags: corpus}
      positions: {+tags: corpus}
      roles: {+tags: corpus}
      sentiment:
        int_debate_candidates: {+tags: corpus}
        int_debate_declarations: {+tags: corpus}
        int_debate_families: {+tags: corpus}
        int_debate_stances: {+tags: corpus}
        int_panel: {+tags: scores}
        int_text_scores: {+tags: scores}
      validation: {+tags: corpus}

    # What Python reads, besides marts and seeds.
    interfaces:
      +materialized: table
      +schema: private
      +contract:
        enforced: true
      benchmarks: {+tags: corpus}
      minutes: {+tags: corpus}
      positions:
        input_party_spells: {+tags: corpus}
        input_sentence_labels: {+tags: corpus}
        input_topic_anchors: {+tags: corpus}
        input_topic_pairs: {+tags: corpus}
        input_topic_speeches: {+tags: corpus}
        input_topic_people: {+tags: scores}
      sentiment: {+tags: corpus}
      studies:
        input_candidacies: {+tags: corpus}
        input_study_names: {+tags: scores}
      validation: {+tags: scores}

    marts:
      +materialized: table
      +contract:
        enforced: true
      benchmarks: {+tags: results}
      bills: {+tags: corpus}
      downloads: {+tags: corpus}
      elections: {+tags: corpus}
      legislators: {+tags: corpus}
      minutes: {+tags: corpus}
      parties: {+tags: corpus}
      positions:
        opinion_sentences: {+tags: scores}
        position_anchors: {+tags: scores}
        party_position_periods: {+tags: results}
        party_positions: {+tags: results}
        position_map: {+tags: results}
        position_periods: {+tags: results}
        position_polarisation: {+tags: results}
        position_sentences: {+tags: results}
        position_themes: {+tags: results}
        positions: {+tags: results}
      regressions: {+tags: results}
      sentiment:
        debates: {+tags: corpus}
        speech_panel: {+tags: scores}
        speech_sentiment: {+tags: scores}
      status: {+tags: results}
      studies: {+tags: results}
      validation:
        sentiment_by_side: {+tags: scores}
        sentiment_by_year: {+tags: scores}
        speech_dictionary_scores: {+tags: scores}
        coding_answers: {+tags: results}
        coding_metrics: {+tags: results}
        coding_speeches: {+tags: results}
