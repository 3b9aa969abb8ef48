"""The purpose of each search: training debates, topics, or neither. Its hits serve only that."""

from python_assets.ingestion.api.download_state import read_download_state
from python_assets.japanese.spelling import add_full_width_forms
from python_assets.settings import Settings
from python_assets.settings.api import PAPER_DEBATE_SEARCHES
from python_assets.storage.home import Home


def get_debate_searches(settings: Settings) -> list[str]:
    """Return `api.debate_searches`. The paper's rule does not require 討論, unlike the default."""
    is_default = "debate_searches" not in settings.api.model_fields_set
    is_paper = settings.sentiment.method == "paper"
    return list(PAPER_DEBATE_SEARCHES if is_default and is_paper else settings.api.debate_searches)


def is_debate_search(settings: Settings, terms: str) -> bool:
    return terms in (*settings.api.debate_searches, *PAPER_DEBATE_SEARCHES)


def write_fetched_searches(home: Home) -> None:
    """Write the download state's searches for dbt, with their purposes under current settings."""
    from python_assets.storage.schemas.downloads import FETCHED_SEARCHES

    settings = home.settings
    rows = [
        {
            "terms": terms,
            "words": terms.split(),
            "months": sorted(month for month, record in history.items() if record.records),
            "is_debate_search": is_debate_search(settings, terms),
            "topics": [
                name
                for name, topic in sorted(settings.topics.items())
                if terms in add_full_width_forms(topic.keywords)
            ],
        }
        for terms, history in sorted(read_download_state(home).search_months.items())
    ]
    FETCHED_SEARCHES.replace(home, rows)
