"""A step's only access to the home: its declared settings, tables and files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import duckdb
import pyarrow as pa

from python_assets.core import hashing
from python_assets.settings import Settings
from python_assets.steps import settings_view
from python_assets.steps.inputs import (
    TABLE_INPUTS,
    DatasetInput,
    DbtModel,
    FileInput,
    Input,
    Output,
    OutputDirectory,
    TrainedModel,
)
from python_assets.storage.dataset import Dataset, RowCache
from python_assets.storage.home import Home
from python_assets.storage.schemas.minutes import read_speech_texts
from python_assets.warehouse import build_database

if TYPE_CHECKING:
    import pandas as pd

# Rows for a Dataset, which is written empty if omitted. For any other output, what the UI shows.
type Outputs = Mapping[Output, Any]


@dataclass(frozen=True, kw_only=True)
class Declaration:
    """Everything that a computation may read and write."""

    inputs: tuple[Input, ...] = ()
    outputs: tuple[Output, ...] = ()
    # Dotted, such as "encoder.precision", "topics.{partition}" or "topics.*.keywords".
    setting_keys: tuple[str, ...] = ()
    # Values for getvariable() in the inputs' `where` conditions.
    get_variables: Callable[[Settings], Mapping[str, Any]] = lambda _: {}


class StepContext:
    def __init__(
        self, declaration: Declaration, home: Home, partition: str = "", retrain: bool = False
    ) -> None:
        self._declaration, self._home = declaration, home
        self.partition, self.retrain = partition, retrain
        # Markdown to show in the UI, by label.
        self.metadata: dict[str, str] = {}
        keys = (*declaration.setting_keys, *settings_view.EXECUTION_SETTING_KEYS)
        paths = settings_view.parse_setting_keys(keys, partition)
        self.settings = settings_view.restrict_settings(home.settings, paths)

    @contextmanager
    def connect(self) -> Iterator[duckdb.DuckDBPyConnection]:
        """Yield an in-memory database that holds one view for each declared table input."""
        variables = {"partition": self.partition, **self._declaration.get_variables(self.settings)}
        tables = self._list_tables()
        model_names = [table.name for table in tables if isinstance(table, DbtModel)]
        with build_database.attach_models(self._home, model_names) as (connection, relations):
            for name, value in variables.items():
                connection.execute(f'set variable "{name}" = ?', [value])
            for table in tables:
                source = (
                    relations[table.name]
                    if isinstance(table, DbtModel)
                    else table.dataset.get_scan_sql(self._home)
                )
                query = f"select {table.columns} from {source} as {table.name} where {table.where}"
                connection.execute(f"create view {table.name} as {query}")
            yield connection

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
        with self.connect() as connection:
            return connection.execute(sql, parameters).df()

    def read(self, dataset: Dataset, **equal_to: object) -> pa.Table:
        """Return the rows of a DatasetInput, in stored order, whose columns equal `equal_to`."""
        condition = " and ".join(["true", *(f"{name} = ${name}" for name in equal_to)])
        with self.connect() as connection:
            rows = connection.sql(f"from {dataset.name} where {condition}", params=equal_to)
            table = rows.to_arrow_table()
        return table.cast(pa.schema(map(dataset.schema.field, table.column_names)))

    def read_speech_texts(self, text_query: str) -> dict[int, str]:
        """Return the text of each `text_hash` and `batch` that `text_query` selects, by hash."""
        with self.connect() as connection:
            keys = connection.sql(f"from ({text_query}) order by batch").to_arrow_table()
        tables = read_speech_texts(self._home, keys.to_batches())
        return {row["text_hash"]: row["text"] for table in tables for row in table.to_pylist()}

    def get_path(self, declared: FileInput | OutputDirectory | TrainedModel) -> Path:
        if declared not in (*self._declaration.inputs, *self._declaration.outputs):
            raise LookupError(f"{declared} is not among the step's inputs or outputs.")
        return self._home.root / declared.path

    def create_scratch_directory(self) -> Path:
        """Return a directory that is emptied when the next run starts."""
        self._home.scratch.mkdir(parents=True, exist_ok=True)
        return self._home.scratch

    def dump_settings(self) -> dict[str, Any]:
        paths = settings_view.parse_setting_keys(self._declaration.setting_keys, self.partition)
        return settings_view.dump_settings(self._home.settings, paths)

    def compute_input_digests(self) -> list[str | None]:
        """Return a digest of each input's content, independent of row order."""
        digests: list[str | None] = []
        for declared in self._declaration.inputs:
            if isinstance(declared, FileInput):
                digests.append(declared.compute_digest(self._home))
            elif isinstance(declared, TrainedModel):
                digests.append(declared.get_current_id(self._home))
        if tables := self._list_tables():
            with self.connect() as connection:
                for table in tables:
                    columns = _get_digest_columns(table)
                    query = f"select count(*), sum(hash({columns})) from {table.name}"
                    digests.append(hashing.compute_digest(connection.execute(query).fetchone()))
        return digests

    def _list_tables(self) -> list[DbtModel | DatasetInput]:
        return [i for i in self._declaration.inputs if isinstance(i, TABLE_INPUTS)]


def _get_digest_columns(table: DbtModel | DatasetInput) -> str:
    """Omit the large columns that `text_hash` determines."""
    if isinstance(table, DatasetInput) and isinstance(table.dataset, RowCache):
        return "cache_key, text_hash"
    if isinstance(table, DbtModel) and "text_hash" in table.columns:
        return "*columns(lambda name: name != 'text')"
    return "*columns(*)"
