from pathlib import Path
from typing import Annotated, Literal

import typer

from python_assets.core.logging import log
from python_assets.storage.home import Home


def export_bundle(
    directory: Annotated[Path, typer.Argument(description="A new or empty directory.")],
    file_format: Annotated[
        Literal["parquet", "csv", "stata"], typer.Option("--format")
    ] = "parquet",
    with_text: Annotated[
        bool,
        typer.Option(
            "--with-text", description="Include speech text. Speakers hold the copyright."
        ),
    ] = False,
    table: Annotated[
        list[str] | None, typer.Option(metavar="NAME", description="Only this table. May repeat.")
    ] = None,
) -> None:
    """Write a replication bundle: tables, codebook, settings, checksums and citations."""
    from python_assets.export.bundle import write_bundle

    snapshot_id = write_bundle(Home.open(), directory, file_format, with_text, table or ())
    log.info("Wrote snapshot %s. Its README.md says how to load and cite it.", snapshot_id)
    print(directory)
