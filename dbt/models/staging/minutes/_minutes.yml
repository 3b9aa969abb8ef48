sources:
  - name: raw
    tables:
      - name: minutes
        description: Every response received, as one Parquet part each.

models:
  - name: stg_minutes__records
    description: Every version of every speech, with the batch that it came in.
