models:
  - name: sentiment_by_side
    description: >-
      Figure 1 of Matsuo and Fukumoto: how the scores of government and of opposition members are
      distributed, closing debates aside.
    columns:
      - {name: side, data_type: varchar, description: government or opposition.}
      - {name: score, data_type: double, description: The middle of a bin one point wide.}
      - {name: n_speeches, data_type: bigint, description: The side's speeches in the bin.}
      - name: density
        data_type: double
        description: Gaussian kernel density, reflected at 0 and 100. A side's rows sum to 1.
      - {name: share_complete, data_type: double, description: The side's share of speeches from complete meetings.}

unit_tests:
  - name: densities_leave_out_debates_and_keep_their_mass_on_the_scale
    model: sentiment_by_side
    given:
      - input: ref('input_validation_speeches')
        format: csv
        rows: |
          is_government,is_debate,score
          true,false,100
          true,true,3
          ,false,50
    expect:
      # A standard normal about 99.5, plus its image about 100.5.
      format: sql
      rows: >-
        select 'government' as side, (bin + 0.5)::double as score, (bin = 99)::bigint as n_speeches,
        round((exp(-pow(bin - 99, 2) / 2) + exp(-pow(bin - 100, 2) / 2)) / sqrt(2 * pi()), 8) as density,
        null::double as share_complete
        from range(100) as bins (bin)
