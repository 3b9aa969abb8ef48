"""Wiring only: the Dagster definitions, and the CLI that materializes them."""

import python_assets  # noqa: F401  (switches telemetry off before Dagster loads)
