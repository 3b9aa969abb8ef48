"""The periods and searches whose download is complete."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset

# A null day means that the period is unbounded on that side.
FETCHED_PERIODS = Dataset(
    "fetched_periods",
    pa.schema({"session": pa.int32(), "first_day": pa.date32(), "last_day": pa.date32()}),
)

# `months` holds the first day of each fetched month that had hits.
FETCHED_SEARCHES = Dataset(
    "fetched_searches",
    pa.schema(
        {
            "terms": pa.string(),
            "words": pa.list_(pa.string()),
            "months": pa.list_(pa.date32()),
            "is_debate_search": pa.bool_(),
            "topics": pa.list_(pa.string()),
        }
    ),
)
