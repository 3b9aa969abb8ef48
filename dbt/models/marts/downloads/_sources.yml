sources:
  - name: raw
    tables:
      - name: fetched_periods
        description: The sessions, or dates within them, of which every listed meeting was fetched.
      - name: fetched_searches
        description: Each search with its fetched months, and the debates or topics that it is for.
