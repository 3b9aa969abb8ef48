"""A typed directory of Parquet files: the only way that Python hands data to dbt."""

import glob
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from python_assets.core import files
from python_assets.storage.home import Home
from python_assets.storage.repair import PART_PATTERN

# A pyarrow table, a DataFrame, a mapping of columns or a list of row mappings.
type Rows = Any

EMPTY_PART = "empty"
WHOLE_PART = "all"
CURRENT_KEY_PART = "current"
CACHE_KEY_METADATA = b"made_from"
# Columns in which no value repeats: a dictionary or statistics would only cost time and space.
TEXT_COLUMNS = ("text", "header", "sentence", "url")


def escape_sql_glob(directory: Path) -> str:
    """Escape `directory` for use inside a quoted DuckDB file pattern."""
    return glob.escape(directory.as_posix()).replace("'", "''")


@dataclass(frozen=True)
class Dataset:
    name: str
    schema: pa.Schema
    # Several steps write it, each to a part of its own.
    is_shared: bool = False

    def get_directory(self, home: Home) -> Path:
        return home.parquet / self.name

    def get_part_path(self, home: Home, part: str) -> Path:
        return self.get_directory(home) / f"{part}.parquet"

    def get_scan_sql(self, home: Home) -> str:
        """The dataset as a table expression."""
        directory = escape_sql_glob(self.get_directory(home))
        return f"read_parquet('{directory}/{PART_PATTERN}', hive_partitioning = false)"

    def to_table(self, rows: Rows) -> pa.Table:
        if isinstance(rows, pa.Table):
            return rows.select(self.schema.names).cast(self.schema)
        if isinstance(rows, Mapping):
            return pa.Table.from_pydict(rows, self.schema)
        if isinstance(rows, Sequence):
            return pa.Table.from_pylist(rows, self.schema)
        return pa.Table.from_pandas(rows, self.schema, preserve_index=False)

    def encode(self, rows: Rows, cache_key: str = "") -> bytes:
        sink = pa.BufferOutputStream()
        table = self.to_table(rows).replace_schema_metadata({CACHE_KEY_METADATA: cache_key})
        indexed = [name for name in self.schema.names if name not in TEXT_COLUMNS]
        options = {"use_dictionary": indexed, "write_statistics": indexed}
        pq.write_table(table, sink, compression="zstd", row_group_size=20_000, **options)
        return sink.getvalue().to_pybytes()

    def write_part(self, home: Home, part: str, rows: Rows, cache_key: str = "") -> None:
        """Add or replace one file. `cache_key` is stored in its metadata."""
        files.write_bytes(self.get_part_path(home, part), self.encode(rows, cache_key))

    def replace(self, home: Home, rows: Rows, cache_key: str = "") -> None:
        """Write a dataset that is always one file."""
        self.write_part(home, WHOLE_PART, rows, cache_key)

    def has_cache_key(self, home: Home, cache_key: str, part: str = WHOLE_PART) -> bool:
        path = self.get_part_path(home, part)
        metadata = pq.read_schema(path).metadata if path.exists() else {}
        return metadata.get(CACHE_KEY_METADATA) == cache_key.encode()

    def read(self, home: Home, **options: Any) -> pa.Table:
        """All rows; `columns` and `filters` go to pyarrow."""
        if not (paths := self.list_parts(home)):
            return self.schema.empty_table().select(options.get("columns", self.schema.names))
        return pq.read_table(paths, schema=self.schema, partitioning=None, **options)

    def list_parts(self, home: Home) -> list[Path]:
        return sorted(self.get_directory(home).glob(PART_PATTERN))


@dataclass(frozen=True)
class RowCache(Dataset):
    """Rows identified by `cache_key` and `text_hash`, such as scores or embeddings.

    One row with a null `text_hash` names the current key; dbt's `current_rows` macro reads it too.
    """

    @classmethod
    def create(cls, name: str, columns: Mapping[str, pa.DataType]) -> RowCache:
        key_columns = {"cache_key": pa.string(), "model_id": pa.string(), "text_hash": pa.int64()}
        return cls(name, pa.schema({**key_columns, **columns}))

    def get_rows_sql(self, home: Home, cache_key: str) -> str:
        """The rows stored under `cache_key`, as a table expression."""
        condition = f"cache_key = '{cache_key}' and text_hash is not null"
        return f"(from {super().get_scan_sql(home)} where {condition})"

    def get_scan_sql(self, home: Home) -> str:
        """The current rows, as a table expression."""
        path = self.get_part_path(home, CURRENT_KEY_PART)
        metadata = pq.read_schema(path).metadata if path.exists() else {}
        return self.get_rows_sql(home, metadata.get(CACHE_KEY_METADATA, b"").decode())

    def set_current_key(self, home: Home, cache_key: str) -> None:
        self.write_part(home, CURRENT_KEY_PART, [{"cache_key": cache_key}], cache_key)

    def remove_stale_parts(self, home: Home, cache_key: str) -> None:
        for path in self.list_parts(home):
            if path.stem != EMPTY_PART and not self.has_cache_key(home, cache_key, path.stem):
                files.remove_path(path)
