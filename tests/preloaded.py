"""The modules that the fork server in `tests.cli` imports. None reads a home or starts a thread."""

import gc
from importlib import import_module

for name in (
    "python_assets.inference",  # first, as in a real run: it sets the libraries' environment
    "dagster_project.cli.main",
    "dagster_dbt",
    "dbt.adapters.duckdb",
    "dbt.cli.main",
    "altair",
    "openvino",
    "pyfixest",
    "sentence_transformers",
    "transformers.models.bert.modeling_bert",
):
    import_module(name)
gc.freeze()
