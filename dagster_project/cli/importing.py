from pathlib import Path
from typing import Annotated

import typer

from python_assets.core.logging import log
from python_assets.storage.home import Home


def import_files(
    paths: Annotated[
        list[Path], typer.Argument(description="Files, directories or .zip archives.")
    ],
) -> None:
    """Load saved minutes, another home, and election, roster, bill and label tables."""
    from python_assets.ingestion.importer import import_paths

    report = import_paths(Home.open(), paths)
    for file, reason in report.skipped.items():
        log.info("Skipped %s: %s.", file, reason)
    log.info(
        f"Imported {len(report.added):,} files with {report.speech_count:,} speeches; "
        f"{len(report.already_stored):,} were already stored. Next: `kokkai run`."
    )
