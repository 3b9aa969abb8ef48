models:
  - name: position_periods
    description: >-
      Each person's position from one period's words alone. The axis is the one in `positions`, so
      periods can be compared.
    data_tests:
      - unique:
          name: one_position_for_each_period
          arguments: {column_name: "concat_ws(' ', topic, method, legislator_id, period_start)"}
    columns:
      - &topic {name: topic, data_type: varchar, description: "{{ doc('topic') }}"}
      - &method {name: method, data_type: varchar, description: "{{ doc('position_method') }}"}
      - &start {name: period_start, data_type: date, description: The period's first day.}
      - &end {name: period_end, data_type: date, description: Its last day.}
      - {name: legislator_id, data_type: varchar, description: "{{ doc('legislator_id') }}"}
      - {name: name, data_type: varchar, description: The person's name.}
      - &party {name: party, data_type: varchar, description: The party at the last speech by its end.}
      - {name: position, data_type: double, description: "{{ doc('position') }}"}
      - {name: unshrunk_position, data_type: double, description: "{{ doc('unshrunk_position') }}"}
      - {name: ci_low, data_type: double, description: "{{ doc('position_ci_low') }}"}
      - {name: ci_high, data_type: double, description: The high end of that interval.}
      - {name: too_little_evidence, data_type: boolean, description: "{{ doc('too_little_evidence') }}"}
      - {name: party_weight, data_type: double, description: "{{ doc('party_weight') }}"}
      - {name: n_sentences, data_type: bigint, description: "{{ doc('position_n_sentences') }}"}
      - {name: n_meetings, data_type: bigint, description: The meetings they come from.}
      - {name: share_in_office, data_type: double, description: "{{ doc('share_in_office') }}"}
      - {name: share_complete, data_type: double, description: "{{ doc('position_share_complete') }}"}

  - name: party_position_periods
    description: >-
      Each party's mean and cohesion in each period, over its members with enough evidence. Never
      by `combined`.
    columns:
      - *topic
      - *method
      - *start
      - *end
      - *party
      - {name: n_legislators, data_type: bigint, description: The members averaged.}
      - {name: mean, data_type: double, description: The mean of their unshrunk positions.}
      - {name: standard_deviation, data_type: double, description: "{{ doc('party_spread') }}"}
      - {name: std_error, data_type: double, description: The mean's standard error. Null for one member.}
      - {name: share_complete, data_type: double, description: "{{ doc('position_share_complete') }}"}

  - name: position_polarisation
    description: How far apart the parties are in each period. Independents are left out.
    columns:
      - *topic
      - *method
      - *start
      - *end
      - {name: n_parties, data_type: bigint, description: The parties compared.}
      - {name: n_legislators, data_type: bigint, description: Their members with enough evidence.}
      - name: between_parties
        data_type: double
        description: The standard deviation of party means, weighted by members, less what chance gives.
      - name: within_parties
        data_type: double
        description: The pooled standard deviation within parties, measurement error included.
      - name: share_between
        data_type: double
        description: The share of the variance that lies between parties, from 0 to 1.
      - {name: share_complete, data_type: double, description: "{{ doc('position_share_complete') }}"}

unit_tests:
  - name: party_means_leave_out_combined_and_flagged_positions
    model: party_position_periods
    given:
      - input: ref('position_periods')
        format: csv
        rows: |
          method,party,unshrunk_position,too_little_evidence
          text,a,1,false
          text,a,3,false
          text,a,50,true
          text,,50,false
          combined,a,50,false
    expect:
      rows:
        - {method: text, party: a, n_legislators: 2, mean: 2, std_error: 1}

  - name: polarisation_is_net_of_chance_and_needs_two_parties
    model: position_polarisation
    given:
      - input: ref('party_position_periods')
        format: csv
        rows: |
          topic,party,n_legislators,mean,standard_deviation
          apart,a,2,-3,0
          apart,b,2,3,0
          apart,無所属,2,50,1
          chance,a,2,-0.5,2
          chance,b,2,0.5,2
          alone,a,5,1,1
    expect:
      rows:
        - {topic: apart, between_parties: 3, within_parties: 0, share_between: 1}
        - {topic: chance, between_parties: 0, within_parties: 2, share_between: 0}
