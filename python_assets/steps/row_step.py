"""A step that computes rows for each text, in atomic shards, so that a killed run resumes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.core import files, hashing
from python_assets.core.logging import report_progress
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import TABLE_INPUTS
from python_assets.steps.step import BaseStep, StepResult
from python_assets.storage.dataset import RowCache
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import read_speech_texts

# One row for each text. To return several, add the column `text_index`: each row's text.
type ComputeColumns = Callable[[list[str]], Mapping[str, Any]]
type ShardResults = Iterator[tuple[list[int], Mapping[str, Any]]]


class Shard(NamedTuple):
    text_hashes: list[int]
    texts: list[str]


@dataclass(frozen=True)
class Executor:
    """`run` yields each shard's text hashes and columns, in any order."""

    run: Callable[[Iterator[Shard]], ShardResults]
    shard_characters: int


def create_local_executor(compute: ComputeColumns) -> Executor:
    """Run `compute` in this thread, on shards of about ten seconds of work without an encoder."""
    return Executor(lambda shards: ((s.text_hashes, compute(s.texts)) for s in shards), 3_000_000)


def compute_row_cache_key(
    cache: RowCache, code_version: int, model_id: str, settings: Mapping[str, Any]
) -> str:
    """The texts are not in the key: a row is identified by the key and its `text_hash`."""
    return hashing.compute_digest(cache.name, code_version, model_id, settings)


@dataclass(frozen=True, kw_only=True)
class RowStep(BaseStep):
    """Its only output is a RowCache. A row depends on its text, the model and the settings."""

    # Selects each `text_hash` once, with its `text` or with the `batch` of minutes that holds it.
    text_query: str
    # Identifies the model and any file that it reads. None skips the step.
    get_model_id: Callable[[StepContext], str | None]
    # Called only if a row is missing.
    create_executor: Callable[[StepContext], Executor]
    progress_label: str
    # Rows under other cache keys make a return to an earlier model or setting free.
    keeps_stale_rows: bool = True

    @property
    def cache(self) -> RowCache:
        [cache] = self.outputs
        assert isinstance(cache, RowCache)
        return cache

    def run(self, home: Home, retrain: bool = False) -> StepResult:
        result = self._fill(home)
        if result.cache_key:
            # Last, so that a killed run leaves the earlier key's complete rows current.
            self.cache.set_current_key(home, result.cache_key)
            if not self.keeps_stale_rows:
                self.cache.remove_stale_parts(home, result.cache_key)
        return result

    def compute_cache_key(self, context: StepContext, model_id: str) -> str:
        settings = context.dump_settings()
        return compute_row_cache_key(self.cache, self.code_version, model_id, settings)

    def count_missing(self, caller: StepContext) -> int:
        """Return the number of texts that a run would compute. `caller` is another step's."""
        context = StepContext(self, caller._home)
        key = self.compute_cache_key(context, self.get_model_id(context) or "")
        query = f"select count(*) from ({self._build_missing_query(caller._home, key)})"
        return int(context.query(query).iloc[0, 0])

    def select_texts(self, text_hashes: set[int]) -> RowStep:
        selected = f"select unnest({sorted(map(int, text_hashes))}::bigint[])"
        return replace(self, text_query=f"from ({self.text_query}) where text_hash in ({selected})")

    def fill_and_read(self, caller: StepContext) -> pa.Table:
        """Return this step's rows to another step, and leave the current key unchanged."""
        rows = self.cache.get_rows_sql(caller._home, str(self._fill(caller._home).cache_key))
        query = f"from {rows} semi join ({self.text_query}) using (text_hash) order by text_hash"
        with caller.connect() as connection:
            return connection.sql(query).to_arrow_table()

    def _fill(self, home: Home) -> StepResult:
        context = StepContext(self, home)
        if (model_id := self.get_model_id(context)) is None:
            return StepResult()
        key = self.compute_cache_key(context, model_id)
        with self._write_missing_texts(home, context, key) as (missing_file, text_count):
            if missing_count := pq.read_metadata(missing_file).num_rows:
                # Without the tables, a row cannot depend on another text.
                non_tables = tuple(i for i in self.inputs if not isinstance(i, TABLE_INPUTS))
                executor = self.create_executor(StepContext(replace(self, inputs=non_tables), home))
                shards = _read_shards(home, missing_file, executor.shard_characters)
                with report_progress(self.progress_label, missing_count, " texts") as advance:
                    for text_hashes, columns in executor.run(shards):
                        self._write_shard(home, model_id, key, text_hashes, dict(columns))
                        advance(len(text_hashes))
        return StepResult(missing_count, text_count - missing_count, key)

    @contextmanager
    def _write_missing_texts(
        self, home: Home, context: StepContext, key: str
    ) -> Iterator[tuple[Path, int]]:
        """Yield a file of the missing texts, so that no database is open while a model runs."""
        path = context.create_scratch_directory() / f"{self.name}.parquet"
        with context.connect() as connection:
            query = f"{self._build_missing_query(home, key)} order by all"
            copy_query = f"copy ({query}) to ? (format parquet, compression zstd)"
            connection.execute(copy_query, [str(path)])
            [(text_count,)] = connection.sql(f"select count(*) from ({self.text_query})").fetchall()
        yield path, text_count
        files.remove_path(path)

    def _build_missing_query(self, home: Home, key: str) -> str:
        stored = self.cache.get_rows_sql(home, key)
        return f"from ({self.text_query}) anti join {stored} using (text_hash)"

    def _write_shard(
        self, home: Home, model_id: str, key: str, text_hashes: list[int], columns: dict[str, Any]
    ) -> None:
        row_hashes = [text_hashes[i] for i in columns.pop("text_index", range(len(text_hashes)))]
        constants = {"cache_key": key, "model_id": model_id}
        columns |= {name: [value] * len(row_hashes) for name, value in constants.items()}
        part = f"{model_id}-{hashing.compute_digest(key, text_hashes)}"
        self.cache.write_part(home, part, columns | {"text_hash": row_hashes}, key)


def _read_shards(home: Home, path: Path, shard_characters: int) -> Iterator[Shard]:
    shard, character_count = Shard([], []), 0
    with pq.ParquetFile(path) as file:
        batches = file.iter_batches(batch_size=20_000)
        for table in batches if "text" in file.schema.names else read_speech_texts(home, batches):
            hashes, texts = table["text_hash"].to_pylist(), table["text"].to_pylist()
            for text_hash, text in zip(hashes, texts, strict=True):
                shard.text_hashes.append(text_hash)
                shard.texts.append(text)
                character_count += len(text)
                if character_count >= shard_characters:
                    yield shard
                    shard, character_count = Shard([], []), 0
    if shard.texts:
        yield shard
