"""Sentiment scores, by model and text."""

import pyarrow as pa

from python_assets.storage.dataset import RowCache

# The score is null for a speech with no spoken words.
SPEECH_SENTIMENT = RowCache.create("speech_sentiment", {"score": pa.float64()})
