from pathlib import Path
from typing import Annotated

import typer

from python_assets.core.logging import log
from python_assets.storage.home import Home


def import_dictionary(
    file: Annotated[
        Path, typer.Argument(description="Takamura's pn_ja.dic, or a file in its layout.")
    ],
    encoding: Annotated[
        str | None, typer.Option(description="Needed only if it is not Shift-JIS, UTF-8 or UTF-16.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", description="Replace the home's dictionary.")
    ] = False,
) -> None:
    """Import a polarity dictionary, for the dictionary-based sentiment score."""
    from python_assets.analyses.dictionary.entries import store_dictionary

    entry_count = store_dictionary(Home.open(), file, encoding, replace)
    log.info(f"The home's dictionary has {entry_count:,} entries. Next: `kokkai run`.")
