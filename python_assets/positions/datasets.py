"""Topics, their sentences, and the positions computed from them."""

import pyarrow as pa

from python_assets.storage.dataset import Dataset, RowCache

_TOPIC_COLUMNS = {
    "topic": pa.string(),
    "keywords": pa.list_(pa.string()),
    "roles": pa.list_(pa.string()),
    "anchor_for": pa.string(),
    "anchor_against": pa.string(),
    "splitter_id": pa.string(),
}
TOPICS = Dataset("topics", pa.schema(_TOPIC_COLUMNS))

_ANCHOR_SPEECH_COLUMNS = {
    "topic": pa.string(),
    "side": pa.string(),
    "speech_number": pa.int32(),
    "author": pa.string(),
    "text": pa.string(),
    "sentences": pa.list_(pa.struct({"text_hash": pa.int64(), "text": pa.string()})),
}
ANCHOR_SPEECHES = Dataset("anchor_speeches", pa.schema(_ANCHOR_SPEECH_COLUMNS))

# Keyed by the speech's text. A speech with keywords only in annotations has one row of nulls.
TOPIC_SENTENCES = RowCache.create(
    "topic_sentences",
    {"sentence_order": pa.int32(), "sentence_hash": pa.int64(), "sentence": pa.string()},
)
SENTENCE_TYPES = RowCache.create(
    "sentence_types", {"label": pa.string(), "probability": pa.float64()}
)
SENTENCE_EMBEDDINGS = RowCache.create("sentence_embeddings", {"embedding": pa.list_(pa.float32())})

_ESTIMATE_KEY = {"topic": pa.string(), "method": pa.string(), "legislator_id": pa.string()}
_ESTIMATE = _ESTIMATE_KEY | {
    "party": pa.string(),
    "position": pa.float64(),
    "margin": pa.float64(),
    "mean": pa.float64(),
    "too_little_evidence": pa.bool_(),
    "party_weight": pa.float64(),
    "own_words_position": pa.float64(),
    "in_office_position": pa.float64(),
    "n_sentences": pa.int64(),
    "n_meetings": pa.int64(),
    "last_spoken": pa.date32(),
    "share_in_office": pa.float64(),
    "share_complete": pa.float64(),
}

POSITIONS = Dataset("positions", pa.schema(_ESTIMATE | {"rank": pa.int32(), "tercile": pa.int32()}))

POSITION_PERIODS = Dataset(
    "position_periods",
    pa.schema(_ESTIMATE | {"period_start": pa.date32(), "period_end": pa.date32()}),
)

# The input of positions as of any date. `combined` has no rows: it is derived from `text`.
_POSITION_MEETING_COLUMNS = _ESTIMATE_KEY | {
    "meeting_id": pa.string(),
    "speech_date": pa.date32(),
    "score": pa.float64(),
    "weight": pa.float64(),
    "n_sentences": pa.int64(),
    "effective_sentences": pa.float64(),
    "axis_error": pa.float64(),
    "in_office": pa.bool_(),
    "is_complete": pa.bool_(),
}
POSITION_MEETINGS = Dataset("position_meetings", pa.schema(_POSITION_MEETING_COLUMNS))

_POSITION_SENTENCE_COLUMNS = _ESTIMATE_KEY | {
    "side": pa.string(),
    "rank": pa.int32(),
    "speech_id": pa.string(),
    "sentence_order": pa.int32(),
    "text": pa.string(),
    "score": pa.float64(),
    "share_of_pull": pa.float64(),
}
POSITION_SENTENCES = Dataset("position_sentences", pa.schema(_POSITION_SENTENCE_COLUMNS))

_POSITION_MAP_COLUMNS = {
    "topic": pa.string(),
    "legislator_id": pa.string(),
    "generated_side": pa.string(),
    "x": pa.float64(),
    "y": pa.float64(),
}
POSITION_MAP = Dataset("position_map", pa.schema(_POSITION_MAP_COLUMNS))

_POSITION_THEME_COLUMNS = {
    "topic": pa.string(),
    "method": pa.string(),
    "tercile": pa.int32(),
    "theme": pa.int32(),
    "words": pa.list_(pa.string()),
    "n_sentences": pa.int64(),
    "n_sampled": pa.int64(),
    "example_sentence_id": pa.string(),
}
POSITION_THEMES = Dataset("position_themes", pa.schema(_POSITION_THEME_COLUMNS))
