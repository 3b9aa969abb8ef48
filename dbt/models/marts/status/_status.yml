sources:
  - name: computed
    tables:
      - name: current_models
        description: The model in use under each name.
      - name: validation_metrics
        description: How each model did on its labelled data.
      - name: analysis_status
        description: Whether each model and analysis could be done.

models:
  - name: validation_metrics
    description: How well each model does on labelled data, and the diagnostics of each position method.
    columns:
      - {name: measure, data_type: varchar, description: "The model judged, such as sentiment."}
      - {name: subset, data_type: varchar, description: "The texts judged, such as test_middle."}
      - {name: metric, data_type: varchar, description: "The statistic, such as macro_f1."}
      - {name: value, data_type: double, description: Its value. Null if the subset is too small.}
      - {name: n, data_type: bigint, description: The number of texts in the subset.}

  - name: analysis_status
    description: Which models and analyses were done, and why the others could not be.
    columns:
      - {name: step, data_type: varchar, description: The part of the pipeline that tried.}
      - {name: analysis, data_type: varchar, description: The model or analysis.}
      - {name: is_done, data_type: boolean, description: Whether it has results.}
      - {name: reason, data_type: varchar, description: "What was lacking, and how to get it."}
