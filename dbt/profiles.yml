kokkai_lens:
  target: home
  outputs:
    home:
      type: duckdb
      path: "{{ env_var('KOKKAI_DBT_DATABASE') }}"
      threads: 1
      # From python_assets/warehouse/memory_limits.py.
      settings: "{{ env_var('KOKKAI_DBT_SETTINGS') | as_native }}"
