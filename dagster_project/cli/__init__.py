"""The `kokkai` command. Commands import heavy modules lazily, to keep start-up fast."""
