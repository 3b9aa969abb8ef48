"""Record which searches fetched the hits that were imported from another home."""

from python_assets.ingestion.api.download_state import read_download_state, write_download_state
from python_assets.ingestion.api.search_purposes import write_fetched_searches
from python_assets.ingestion.minutes.archive import MinutesArchive
from python_assets.storage.home import Home


def copy_search_months(source: Home, home: Home) -> None:
    """Add the months of `source` that `home` lacks, if `home` has every hit of `source`."""
    hit_batches = {batch for batch in MinutesArchive(source).raw_files if batch.origin == "search"}
    source_months = read_download_state(source).search_months
    if source_months and hit_batches <= MinutesArchive(home).raw_files.keys():
        state = read_download_state(home)
        for terms, months in source_months.items():
            state.search_months[terms] = months | state.search_months.get(terms, {})
        write_download_state(home, state)
        write_fetched_searches(home)
