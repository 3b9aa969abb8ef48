"""Datasets of the sentiment validation: its sample, dictionary matches and coding studies."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset, RowCache

VALIDATION_SAMPLE = Dataset(
    "validation_sample",
    pa.schema({"meeting_kind": pa.string(), "first_year": pa.int32(), "last_year": pa.int32()}),
)

INCLUDED_SPEECH_TYPES = Dataset(
    "included_speech_types", pa.schema({"analysis": pa.string(), "speech_type": pa.string()})
)

DICTIONARY_WORDS = Dataset(
    "dictionary_words",
    pa.schema({"model_id": pa.string(), "word_id": pa.int32(), "polarity": pa.float64()}),
)

# Matches are stored, not scores: every new speech changes the weights of the words.
DICTIONARY_MATCHES = RowCache.create("dictionary_matches", {"word_ids": pa.list_(pa.int32())})

_STUDY = {"study": pa.string(), "coder_kind": pa.string()}

_CODING_SPEECH_COLUMNS = _STUDY | {
    "speech_id": pa.string(),
    "level": pa.int32(),
    "stance": pa.string(),
    "drawn_score": pa.float64(),
    "sentiment_score": pa.float64(),
    "dictionary_score": pa.float64(),
    "coder_score": pa.float64(),
    "coder_score_error": pa.float64(),
    "n_comparisons": pa.int64(),
    "n_wins": pa.int64(),
}
CODING_SPEECHES = Dataset("coding_speeches", pa.schema(_CODING_SPEECH_COLUMNS))

_CODING_METRIC_COLUMNS = _STUDY | {
    "measure": pa.string(),
    "metric": pa.string(),
    "value": pa.float64(),
    "ci_low": pa.float64(),
    "ci_high": pa.float64(),
    "n": pa.int64(),
}
CODING_METRICS = Dataset("coding_metrics", pa.schema(_CODING_METRIC_COLUMNS))
