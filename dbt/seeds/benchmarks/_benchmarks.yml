seeds:
  - name: mielka_2023
    description: >-
      The placement of six parties by Mielka's experts in 2023, as sections 6 and 7.2.1 of L(u)PIN
      (arXiv:2405.07320) describe it in words: against (0), central (0.5) or for (1).
    config:
      column_types: {value: double}
