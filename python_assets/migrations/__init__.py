"""Upgrades a home to FORMAT_VERSION. Commands that only read the published file need none."""

from python_assets.core import files
from python_assets.core.logging import log
from python_assets.storage.home import FORMAT_VERSION, Home


def migrate_home(home: Home) -> bool:
    """Return whether `home` had an older format. A killed migration is repeated safely."""
    if files.read_json(home.format_file)["format_version"] == FORMAT_VERSION:
        return False
    with home.lock():
        from python_assets.ingestion.api.search_purposes import write_fetched_searches
        from python_assets.migrations.format_2 import add_cache_keys

        log.info("Upgrading %s to format %d.", home.root, FORMAT_VERSION)
        add_cache_keys(home)
        write_fetched_searches(home)
        files.write_json(home.format_file, {"format_version": FORMAT_VERSION})
        return True
