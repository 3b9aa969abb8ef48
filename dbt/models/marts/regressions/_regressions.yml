sources:
  - name: computed
    tables:
      - {name: regression_results, description: The coefficients as they were estimated.}
      - {name: regression_sensitivity, description: The coefficients under each check.}
      - {name: regression_comparison, description: The coefficients with the paper's findings.}

models:
  - name: regression_results
    description: >-
      Matsuo and Fukumoto's Figure 4: sentiment regressed on electoral and legislative factors with
      legislator fixed effects. One row for each analysis, side and term, estimable or not.
    constraints: &estimate_or_reason
      - {type: check, expression: (estimate is null) = (reason is not null)}
    columns:
      - &analysis
        {name: analysis, data_type: integer, description: "The paper's number for it, 1 to 6."}
      - &sample {name: sample, data_type: varchar, description: The house and tier that it covers.}
      - &side
        name: side
        data_type: varchar
        description: government or opposition, on the day of each speech.
      - &term {name: term, data_type: varchar, description: The column of speech_panel.}
      - &estimate
        name: estimate
        data_type: double
        description: Points of sentiment (0-100) for one unit of the term. Null if not estimable.
      - &std_error
        {name: std_error, data_type: double, description: "Its error, clustered by legislator."}
      - &ci_low
        name: ci_low
        data_type: double
        description: Lower end of the 95% interval (t, with n_legislators - 1 degrees of freedom).
      - &ci_high {name: ci_high, data_type: double, description: Upper end of the 95% interval.}
      - &p_value
        {name: p_value, data_type: double, description: "Two-sided, against an effect of zero."}
      - &n_speeches
        name: n_speeches
        data_type: bigint
        description: Speeches in the sample that have a score and every term.
      - &n_legislators
        {name: n_legislators, data_type: bigint, description: Legislators who made them.}
      - &n_legislators_varying
        name: n_legislators_varying
        data_type: bigint
        description: Legislators within whom the term varies. Only they identify its effect.
      - &has_few_legislators
        name: has_few_legislators
        data_type: boolean
        description: The term varies within fewer than 30 legislators, so distrust its error.
      - &share_complete
        name: share_complete
        data_type: double
        description: >-
          Share of the sample's speeches that are from meetings stored whole. Below 1 the result is
          not a replication.
      - &within_variance
        name: within_variance
        data_type: double
        description: The term's variance around each legislator's own mean.
      - &remaining_variance
        name: remaining_variance
        data_type: double
        description: >-
          The part of that which the period effects and the other terms leave. The estimate rests
          on this alone.
      - &fixed_effects
        {name: fixed_effects, data_type: varchar, description: The effects that were absorbed.}
      - &reason
        name: reason
        data_type: varchar
        description: Why there is no estimate, naming the missing table if there is one.

  - name: regression_sensitivity
    description: >-
      The regressions again, each time with one change. One row for each specification, analysis,
      side and term.
    constraints: *estimate_or_reason
    columns:
      - name: specification
        data_type: varchar
        description: decade_effects, prime_minister_effects or without_debates.
      - *analysis
      - *sample
      - *side
      - *term
      - *estimate
      - *std_error
      - *ci_low
      - *ci_high
      - *p_value
      - {name: main_estimate, data_type: double, description: The estimate in regression_results.}
      - {name: keeps_sign, data_type: boolean, description: Whether the two have the same sign.}
      - name: keeps_significance
        data_type: boolean
        description: Whether both or neither have p < 0.05.
      - *n_speeches
      - *n_legislators
      - *n_legislators_varying
      - *has_few_legislators
      - *share_complete
      - *within_variance
      - *remaining_variance
      - *fixed_effects
      - *reason

  - name: regression_comparison
    description: >-
      Each row of regression_results beside what the text of Matsuo and Fukumoto's section 4.1 says
      of it. What the text leaves unsaid is null.
    columns:
      - *analysis
      - *side
      - *term
      - *estimate
      - *p_value
      - *has_few_legislators
      - *share_complete
      - {name: expected_sign, data_type: varchar, description: The sign in the paper's hypothesis.}
      - {name: paper_sign, data_type: varchar, description: The sign that the paper reports.}
      - name: paper_significance
        data_type: varchar
        description: >-
          significant or not significant; with mostly or sometimes where the text speaks of several
          analyses at once.
      - name: sign_agrees
        data_type: boolean
        description: Whether the estimate has the sign that the paper reports.
      - name: significance_agrees
        data_type: boolean
        description: >-
          Whether both are significant with the same sign, or neither is significant. Null where the
          paper says mostly or sometimes.

unit_tests:
  - name: a_check_is_compared_with_its_own_regression
    model: regression_sensitivity
    given:
      - input: source('computed', 'regression_sensitivity')
        format: sql
        rows: |
          select 'decade_effects' as specification, 1 as analysis, 'opposition' as side, *
          from (values ('holds', -2.0, 0.01), ('flips', 1.0, 0.4), ('absorbed', null, null))
              as checks (term, estimate, p_value)
      - input: ref('regression_results')
        format: csv
        rows: |
          analysis,side,term,estimate,p_value
          1,opposition,holds,-1,0.04
          1,government,holds,1,0.9
          1,opposition,flips,-1,0.04
          1,opposition,absorbed,-1,0.04
    expect:
      format: csv
      rows: |
        term,main_estimate,keeps_sign,keeps_significance
        holds,-1,true,true
        flips,-1,false,false
        absorbed,-1,,
