sources:
  - name: computed
    tables:
      - {name: study_results, description: The coefficients as they were estimated.}
      - {name: study_predictions, description: The predicted probabilities.}
      - {name: study_members, description: "The members, their scores and their acts."}
      - {name: study_samples, description: The counts of each sample.}

models:
  - name: study_results
    description: >-
      Logits of an act on members' mean sentiment, such as Matsuo and Fukumoto's Table 2. One row
      for each study, outcome and term, estimable or not.
    constraints:
      - {type: check, expression: (estimate is null) = (reason is not null)}
    columns:
      - &study {name: study, data_type: varchar, description: The study's name in the settings.}
      - &outcome {name: outcome, data_type: varchar, description: "The act, such as rebel."}
      - {name: term, data_type: varchar, description: "A column of study_members, or intercept."}
      - name: estimate
        data_type: double
        description: The change in the log odds of the act for one unit of the term.
      - {name: std_error, data_type: double, description: "Its error, from the information matrix."}
      - name: ci_low
        data_type: double
        description: Lower end of the 95% interval (Wald for logit, profile likelihood for firth).
      - {name: ci_high, data_type: double, description: Upper end of the 95% interval.}
      - name: p_value
        data_type: double
        description: Two-sided, against zero (Wald for logit, penalised likelihood ratio for firth).
      - {name: estimator, data_type: varchar, description: logit or firth.}
      - name: is_separated
        data_type: boolean
        description: The terms predict some acts perfectly, so the plain logit has no estimate.
      - {name: n_members, data_type: integer, description: Members in the model.}
      - {name: n_acted, data_type: integer, description: How many of them acted.}
      - {name: paper_sign, data_type: varchar, description: The sign that the paper's text reports.}
      - name: paper_significance
        data_type: varchar
        description: significant or not significant, in the paper's text.
      - {name: sign_agrees, data_type: boolean, description: Whether the estimate has that sign.}
      - name: significance_agrees
        data_type: boolean
        description: Whether both are significant with the same sign, or neither is significant.
      - name: reason
        data_type: varchar
        description: Why there is no estimate, naming each download that is needed.

  - name: study_predictions
    description: >-
      The probability of each act over the range of members' scores, with the controls at their
      medians (Matsuo and Fukumoto's Figure 5).
    constraints:
      - {type: check, expression: probability between ci_low and ci_high}
    columns:
      - *study
      - *outcome
      - {name: sentiment_score, data_type: double, description: "A member's mean score, 0-100."}
      - {name: probability, data_type: double, description: The predicted probability of the act.}
      - name: ci_low
        data_type: double
        description: Lower end of the 95% interval (Wald, on the log odds).
      - {name: ci_high, data_type: double, description: Upper end of the 95% interval.}

  - name: study_members
    description: >-
      Each member of the party who spoke in a study's meetings, once for each outcome. Empty for a
      study whose minutes are incomplete.
    constraints:
      - {type: check, expression: has_acted is null or source is not null}
    columns:
      - *study
      - *outcome
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: name, data_type: varchar, description: Their name in legislators.}
      - {name: n_speeches, data_type: integer, description: Their speeches as rank and file there.}
      - {name: sentiment_score, data_type: double, description: The mean score of those speeches.}
      - {name: seniority, data_type: integer, description: As at the last of those speeches.}
      - {name: electoral_strength, data_type: double, description: As at the last of them.}
      - name: has_acted
        data_type: boolean
        description: Whether they did the act. Null if they were absent, or no source tells.
      - name: source
        data_type: varchar
        description: roll_call, election or outcomes_file. Null if none accounts for the member.
      - {name: evidence, data_type: varchar, description: What the source says of them.}
      - name: is_in_model
        data_type: boolean
        description: Whether their act, score and controls are all known.

  - name: study_samples
    description: What each study counted, beside the paper's count where its text gives one.
    columns:
      - *study
      - *outcome
      - name: counted
        data_type: varchar
        description: >-
          meetings (stored whole), members, acted, did_not_act, act_missing, terms_missing (members
          without a score or a control), or unattributed_speeches (of no known legislator or party).
      - {name: n, data_type: integer, description: The count in this warehouse.}
      - {name: paper_n, data_type: integer, description: Matsuo and Fukumoto's count.}
      - {name: matches_paper, data_type: boolean, description: Whether the two are equal.}
