telemetry:
  enabled: false

# The welcome dialog asks for an e-mail address, and covers the page until it is answered.
nux:
  enabled: false

# Runs queue on the home's lock. A limit here would count killed runs as still running.
concurrency:
  runs:
    max_concurrent_runs: -1

# Messages and progress go to the run's event log, which leaves the terminal a terminal.
python_logs:
  python_log_level: INFO
  managed_python_loggers: [python_assets]
compute_logs:
  module: dagster._core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager
