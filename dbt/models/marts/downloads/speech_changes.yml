models:
  - name: speech_changes
    description: >-
      One row each time that the service was found to have changed a speech downloaded earlier.
      The first arrival of a meeting is not a change.
    columns:
      - {name: speech_id, data_type: varchar, description: "{{ doc('speech_id') }}"}
      - {name: meeting_id, data_type: varchar, description: "{{ doc('meeting_id') }}"}
      - {name: change, data_type: varchar, description: "added, edited or deleted."}
      - name: changed_fields
        data_type: varchar
        description: "For an edit, what differs, such as `text, speaker_group`."
      - {name: detected_at, data_type: timestamp, description: When the change was stored (UTC).}
      - name: updated_at
        data_type: timestamp
        description: The service's updateTime (Japan time). Null for deletions and search hits.
      - name: previous_batch
        data_type: varchar
        description: The file in the home's raw/minutes directory that holds the earlier version.
      - name: batch
        data_type: varchar
        description: The file in the home's raw/minutes directory that holds the later version.
