"""A step whose outputs are recomputed whole when its cache key changes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from python_assets.core import files, hashing
from python_assets.settings import Settings
from python_assets.steps.context import Declaration, Outputs, StepContext
from python_assets.steps.inputs import Output
from python_assets.storage.dataset import WHOLE_PART, Dataset
from python_assets.storage.home import Home


@dataclass(frozen=True)
class StepResult:
    """The counts are of texts for a row step, and of partitions for any other."""

    computed_count: int = 0
    reused_count: int = 0
    cache_key: str | None = None
    artifacts: dict[Output | str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class BaseStep(Declaration):
    name: str
    description: str
    # Increment it when equal inputs give different outputs; see tests/steps/test_code_versions.py.
    code_version: int = 1
    # The step runs in the Dagster asset computed/<asset_name or name>.
    asset_name: str | None = None

    @property
    def is_cached(self) -> bool:
        """A step that writes a directory or a model always runs: those check their own validity."""
        return all(isinstance(output, Dataset) for output in self.outputs)

    def run(self, home: Home, retrain: bool = False) -> StepResult:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Step(BaseStep):
    compute: Callable[[StepContext], Outputs]
    list_partitions: Callable[[Settings], list[str]] | None = None
    # The file name in shared datasets, and the prefix of partitions' file names. Default: `name`.
    part_name: str | None = None

    def run(self, home: Home, retrain: bool = False) -> StepResult:
        """Compute each partition whose stored outputs have another cache key."""
        datasets = [output for output in self.outputs if isinstance(output, Dataset)]
        partitions = self.list_partitions(home.settings) if self.list_partitions else [""]
        self._remove_stale_partitions(home, datasets, partitions)
        keys, computed_count = [], 0
        artifacts: dict[Any, Any] = {}
        for partition in partitions:
            context = StepContext(self, home, partition, retrain)
            keys.append(key := self.compute_cache_key(context) if self.is_cached else "")
            if self.is_cached and self.is_current(home, key, partition):
                continue
            outputs = dict(self.compute(context))
            if undeclared := outputs.keys() - set(self.outputs):
                raise LookupError(f"Step {self.name} returned undeclared outputs: {undeclared}.")
            for dataset in datasets:
                part_name = self.get_part_name(dataset, partition)
                dataset.write_part(home, part_name, outputs.pop(dataset, []), key)
            artifacts |= outputs | context.metadata
            computed_count += 1
        cache_key = hashing.compute_digest(keys) if self.is_cached else None
        return StepResult(computed_count, len(partitions) - computed_count, cache_key, artifacts)

    def compute_cache_key(self, context: StepContext) -> str:
        return hashing.compute_digest(
            self.name,
            self.code_version,
            context.partition,
            repr(context.dump_settings()),  # The order of studies and outcomes matters too.
            context.compute_input_digests(),
        )

    def is_current(self, home: Home, cache_key: str, partition: str = "") -> bool:
        return all(
            output.has_cache_key(home, cache_key, self.get_part_name(output, partition))
            for output in self.outputs
            if isinstance(output, Dataset)
        )

    def get_part_name(self, dataset: Dataset, partition: str = "") -> str:
        prefix = self.part_name or self.name
        if self.list_partitions:
            # A partition's name comes from the user, and may be invalid as a file name.
            return f"{prefix}-{hashing.compute_digest(partition)}"
        return prefix if dataset.is_shared else WHOLE_PART

    def _remove_stale_partitions(
        self, home: Home, datasets: list[Dataset], partitions: list[str]
    ) -> None:
        for dataset in datasets if self.list_partitions else ():
            current = {self.get_part_name(dataset, partition) for partition in partitions}
            pattern = f"{self.part_name or self.name}-*.parquet"
            for path in dataset.get_directory(home).glob(pattern):
                if path.stem not in current:
                    files.remove_path(path)
