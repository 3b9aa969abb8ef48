"""Format 2 identifies each row of a row cache by `cache_key`; format 1 had only `model_id`."""

import functools
from collections.abc import Callable

import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.analyses.validation.datasets import DICTIONARY_MATCHES, DICTIONARY_WORDS
from python_assets.core import files, hashing
from python_assets.inference.encoder import compute_embedder_id
from python_assets.positions import datasets as positions
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.steps.row_step import compute_row_cache_key
from python_assets.storage.dataset import EMPTY_PART, RowCache
from python_assets.storage.home import Home
from python_assets.storage.schemas.status import CURRENT_MODELS

# Format 1 did not record the precision. Any mixture of precisions satisfies `auto`.
AUTO_PRECISION = {"precision": "auto"}
# The code version of each step when format 2 was defined.
CODE_VERSION = 1

# From a format-1 model ID to the model ID and cache key of format 2.
type MapModel = Callable[[str], tuple[str, str]]


def add_cache_keys(home: Home) -> None:
    # It lacks the `input_*` models. Readers report an absent database with the command to run.
    files.remove_path(home.build_database)
    encoder = home.settings.encoder
    old_embedder_id = (
        f"embedder-{hashing.compute_digest(encoder.model, encoder.window_tokens)[:12]}"
    )

    def map_scorer(model_id: str) -> tuple[str, str]:
        settings = {} if model_id.startswith("fast_") else {"encoder": AUTO_PRECISION}
        return model_id, compute_row_cache_key(SPEECH_SENTIMENT, CODE_VERSION, model_id, settings)

    def map_classifier(model_id: str) -> tuple[str, str]:
        cache, settings = positions.SENTENCE_TYPES, {"encoder": AUTO_PRECISION}
        return model_id, compute_row_cache_key(cache, CODE_VERSION, model_id, settings)

    def map_embedder(model_id: str) -> tuple[str, str]:
        if model_id != old_embedder_id:
            return keep_model_id(model_id)
        cache, model_id = positions.SENTENCE_EMBEDDINGS, compute_embedder_id(encoder)
        settings = encoder.model_dump(include={"model", "window_tokens"}) | AUTO_PRECISION
        return model_id, compute_row_cache_key(cache, CODE_VERSION, model_id, {"encoder": settings})

    models = {row["name"]: row["model_id"] for row in CURRENT_MODELS.read(home).to_pylist()}
    splitter_ids = positions.TOPICS.read(home)["splitter_id"].to_pylist()
    dictionary_ids = DICTIONARY_WORDS.read(home)["model_id"].to_pylist()
    for cache, map_model, current_id in (
        (SPEECH_SENTIMENT, map_scorer, models.get("scores")),
        (positions.SENTENCE_TYPES, map_classifier, models.get("sentence_type")),
        (positions.SENTENCE_EMBEDDINGS, map_embedder, old_embedder_id),
        (positions.TOPIC_SENTENCES, keep_model_id, next(iter(splitter_ids), None)),
        (DICTIONARY_MATCHES, keep_model_id, next(iter(dictionary_ids), None)),
    ):
        _migrate_cache(home, cache, functools.cache(map_model), current_id)


def keep_model_id(model_id: str) -> tuple[str, str]:
    """For rows that stay published until their step has computed them again."""
    return model_id, model_id


def _migrate_cache(
    home: Home, cache: RowCache, map_model: MapModel, current_id: str | None
) -> None:
    cache.write_part(home, EMPTY_PART, [])
    # Only what the scan reads: the directory may also hold desktop.ini or the like.
    paths = sorted(cache.get_directory(home).glob("[!.]*.parquet"))
    paths.remove(cache.get_part_path(home, EMPTY_PART))
    for path in paths:
        with pq.ParquetFile(path) as file:
            if "cache_key" in file.schema.names:
                continue
            table = file.read()
        if not len(table):  # such as a sync client's copy of the empty part
            files.remove_path(path)
            continue
        # Each part is one shard of one model.
        model_id, cache_key = map_model(table["model_id"][0].as_py())
        table = table.drop_columns("model_id")
        for name, value in {"model_id": model_id, "cache_key": cache_key}.items():
            table = table.append_column(name, pa.repeat(value, len(table)))
        cache.write_part(home, path.stem, table, cache_key)
    if paths and current_id:
        cache.set_current_key(home, map_model(current_id)[1])
