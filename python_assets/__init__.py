"""The work of Kokkai Lens, as plain functions that know nothing of Dagster."""

from python_assets.core.environment import configure_environment

__version__ = "0.1.0"

configure_environment()
