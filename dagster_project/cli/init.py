from typing import Annotated, Literal

import typer

from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.home import Home, get_default_root


def init_home(
    profile: Annotated[
        Literal["paper", "compact"] | None,
        typer.Option(
            description="paper (default): the papers' Japanese BERT. compact: a smaller one."
        ),
    ] = None,
) -> None:
    """Create a home."""
    from python_assets.ingestion.tables.overrides import write_override_headers
    from python_assets.storage.initialization import create_home

    target = Home(get_default_root())
    has_only_settings = target.settings_file.exists() and not target.format_file.exists()
    if has_only_settings and profile not in (None, target.settings.profile):
        raise UserError(f'{target.settings_file} exists. Put profile = "{profile}" at its top.')
    home = create_home(profile=profile or "paper")
    write_override_headers(home)
    log.info("Created %s. Next: `kokkai fetch --sessions 217`, or `kokkai import PATH`.", home.root)
