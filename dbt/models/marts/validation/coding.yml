sources:
  - name: computed
    tables:
      - name: coding_speeches
        description: The speeches of each coding study, with their scores.
      - name: coding_answers
        description: The pairs of each coding study, with the coders' choices.
      - name: coding_metrics
        description: How each score agrees with the coders.

models:
  - name: coding_speeches
    description: >-
      Figure 3 of Matsuo and Fukumoto: each speech drawn for a coding study, with the coders' score
      beside the model's and the dictionary's.
    columns:
      - &study {name: study, data_type: varchar, description: The name given to `kokkai coding draw`.}
      - &coder_kind
        name: coder_kind
        data_type: varchar
        description: human, model or simulated. Null until the study has answers.
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - name: level
        data_type: integer
        description: The score, 0, 10 and so on to 100, for which it was drawn. Null for a debate.
      - {name: stance, data_type: varchar, description: "pro or con for a debate's middle third, else null."}
      - {name: drawn_score, data_type: double, description: Its sentiment when drawn. Null for a debate.}
      - name: sentiment_score
        data_type: double
        description: Its sentiment under today's model. Null for a debate, of which coders read only a part.
      - name: dictionary_score
        data_type: double
        description: As in speech_dictionary_scores. Null for a debate, and without a dictionary.
      - name: coder_score
        data_type: double
        description: Its Bradley-Terry score in log odds, centred on 0. Null until it can be estimated.
      - {name: coder_score_error, data_type: double, description: The standard error of that score.}
      - {name: n_comparisons, data_type: bigint, description: The answered pairs that it is in.}
      - {name: n_wins, data_type: bigint, description: Those in which it was judged the more positive.}

  - name: coding_answers
    description: Each pair handed to a coder, with the coder's latest choice.
    columns:
      - *study
      - *coder_kind
      - {name: coder, data_type: integer, description: "The coder's number, from 1."}
      - {name: pair, data_type: integer, description: "Its place on the coder's page, from 1."}
      - {name: speech_a, data_type: varchar, description: The speech shown as A.}
      - {name: speech_b, data_type: varchar, description: The speech shown as B.}
      - {name: choice, data_type: varchar, description: "The more positive, A or B. Null if unanswered."}

  - name: coding_metrics
    description: How well each score agrees with the coders of each study.
    columns:
      - *study
      - *coder_kind
      - name: measure
        data_type: varchar
        description: sentiment, dictionary, sentiment_vs_dictionary, or coders for their own score.
      - name: metric
        data_type: varchar
        description: pearson, spearman, choice_accuracy, choice_auc, accuracy_gain or stance_auc.
      - {name: value, data_type: double, description: Its value.}
      - {name: ci_low, data_type: double, description: "The lower end of its 95% interval, if it has one."}
      - {name: ci_high, data_type: double, description: The upper end.}
      - {name: n, data_type: bigint, description: The speeches or pairs that it rests on.}
