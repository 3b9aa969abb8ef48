import runpy
import signal
import sys
from typing import Annotated

import typer

from dagster_project.instance import set_home_variables
from python_assets.storage.home import Home


def start_ui(port: Annotated[int, typer.Option(ge=1, le=65535)] = 3000) -> None:
    """Start the Dagster UI and daemon on 127.0.0.1."""
    set_home_variables(Home.open())
    # Dagster handles SIGTERM as it does SIGINT, which a shell's background job starts out ignoring.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv[1:] = ["dev", "-m", "dagster_project.definitions"]
    sys.argv += ["--host", "127.0.0.1", "--port", str(port)]
    # In this process, so that it gets the signals: Windows has no exec.
    runpy.run_module("dagster", run_name="__main__")
