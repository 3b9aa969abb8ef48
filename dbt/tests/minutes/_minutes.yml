data_tests:
  - name: search_hits_have_a_purpose
    description: >-
      Some search hits are in `speeches` but in no analysis, because downloads.json records no
      debate search or topic keyword that they match. Repeat `kokkai fetch --debates` or
      `kokkai fetch --topic NAME` to use them.
