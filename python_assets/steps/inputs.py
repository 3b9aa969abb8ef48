"""What a step can declare that it reads, and the directories that it can declare as outputs."""

from dataclasses import dataclass
from pathlib import Path

from python_assets.core import files, hashing
from python_assets.storage.dataset import Dataset
from python_assets.storage.home import Home


@dataclass(frozen=True)
class DbtModel:
    """`columns` of the rows of a dbt model or seed that satisfy the SQL condition `where`.

    `where` may name earlier inputs of the step, and call getvariable('partition').
    """

    name: str
    columns: str = "*"  # comma-separated
    where: str = "true"


@dataclass(frozen=True)
class DatasetInput:
    """A Parquet dataset, with `columns` and `where` as in DbtModel."""

    dataset: Dataset
    columns: str = "*"
    where: str = "true"

    @property
    def name(self) -> str:
        return self.dataset.name


@dataclass(frozen=True)
class FileInput:
    """A file or directory, which may be absent. A relative `path` is under the home."""

    path: Path

    def compute_digest(self, home: Home) -> str:
        root = home.root / self.path
        paths = {file.relative_to(root).as_posix(): file for file in files.list_files(root)}
        return hashing.compute_digest({n: hashing.hash_file_content(p) for n, p in paths.items()})


@dataclass(frozen=True)
class OutputDirectory:
    """A directory under the home whose files have their own validity check, such as figures."""

    path: Path


@dataclass(frozen=True)
class TrainedModel:
    """The output of a training step, and an input of each step that applies the model."""

    name: str

    @property
    def path(self) -> Path:
        return Path("models", self.name)

    def get_current_id(self, home: Home) -> str | None:
        model_id = files.read_json(home.root / self.path / "current.json").get("model_id")
        return model_id if model_id and (home.root / self.path / model_id).is_dir() else None


# The `where` of a partitioned step's input.
IN_TOPIC = "topic = getvariable('partition')"
TABLE_INPUTS = (DbtModel, DatasetInput)

type Input = DbtModel | DatasetInput | FileInput | TrainedModel
type Output = Dataset | OutputDirectory | TrainedModel
