"""Environment variables that libraries read on import, for this process and its children only."""

import os

from platformdirs import user_cache_path

CACHE_DIRECTORY = user_cache_path("kokkai-lens")
TELEMETRY_OPT_OUTS = {
    "DO_NOT_TRACK": "1",
    "DAGSTER_DISABLE_TELEMETRY": "1",
    "DBT_SEND_ANONYMOUS_USAGE_STATS": "false",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
}


def configure_environment() -> None:
    """Call before importing those libraries: OpenVINO reports the import itself."""
    os.environ.update(TELEMETRY_OPT_OUTS)
    # Numba would cache UMAP's machine code in site-packages. All homes share this directory.
    os.environ.setdefault("NUMBA_CACHE_DIR", str(CACHE_DIRECTORY / "numba"))
