from pathlib import Path
from typing import Annotated

import typer

from python_assets.core.logging import log
from python_assets.report.update import get_index_path, update_report
from python_assets.storage import publication_state
from python_assets.storage.home import Home


def write_report(
    out: Annotated[
        Path | None, typer.Option(description="The output directory, instead of <home>/report.")
    ] = None,
) -> None:
    """Write a site to read in a browser, with no network, and print the page to open."""
    home = Home.open()
    if not update_report(home, out):
        log.info("Nothing has changed; the report is up to date.")
    if not publication_state.is_published(home):
        log.warning("The home has changed since it was published. `kokkai run` updates the report.")
    print(get_index_path(home, out))
