"""Runs an encoder over shards on a Ray cluster. Only the driver process writes files."""

import logging
import os
import socket
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.settings.encoder import EncoderSettings
from python_assets.settings.ray import RaySettings
from python_assets.steps.row_step import ComputeColumns, Shard, ShardResults

# Takes the model's directory, or None for a pretrained model. It must be picklable.
type LoadEncoder = Callable[[Any, EncoderSettings], ComputeColumns]

# Bounds the text in memory. Each round starts new workers.
SHARDS_PER_ROUND = 400
# Without a limit, a shard that kills every worker would be retried for ever.
MAX_TASK_RETRIES = 5


class Worker:
    """Nodes need no shared file system: a trained model comes through Ray's object store."""

    def __init__(
        self,
        load: LoadEncoder,
        model_files: list[Any],
        encoder: EncoderSettings,
        settings: RaySettings,
    ) -> None:
        import ray

        # Otherwise each worker on a node would start a stream for every core of the node.
        os.environ["LOKY_MAX_CPU_COUNT"] = str(settings.cpus_per_worker)
        if not settings.gpus_per_worker:
            os.environ["CUDA_VISIBLE_DEVICES"] = ""  # Ray would let all workers share one GPU
        self._directory = TemporaryDirectory()
        for name, content in ray.get(model_files):
            (Path(self._directory.name) / name).write_bytes(content)
        # Loaded in a task, whose error reaches the driver, and not in this constructor.
        self._load = cache(partial(load, Path(self._directory.name), encoder))

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        import ray.cloudpickle as pickle

        # As bytes, because Ray would turn a missing score into NaN.
        columns = dict(self._load()(list(row["texts"])))
        return {"index": row["index"], "columns": pickle.dumps(columns)}


def run_on_cluster(
    load: LoadEncoder,
    model_directory: Path | None,
    encoder: EncoderSettings,
    settings: RaySettings,
    shards: Iterator[Shard],
) -> ShardResults:
    """Yield each shard's result, in any order. Ray reruns the tasks of a lost worker."""
    ray = _connect(settings)
    try:
        paths = files.list_files(model_directory) if model_directory else []
        model_files = [ray.put((path.name, np.fromfile(path, np.uint8))) for path in paths]
        for batch in batched(shards, SHARDS_PER_ROUND, strict=False):
            rows = [{"index": index, "texts": shard.texts} for index, shard in enumerate(batch)]
            results = ray.data.from_items(rows, override_num_blocks=len(rows)).map(
                Worker,
                fn_constructor_args=(load, model_files, encoder, settings),
                compute=_create_actor_pool(ray, settings, len(rows)),
                num_cpus=settings.cpus_per_worker,
                num_gpus=settings.gpus_per_worker,
                max_task_retries=MAX_TASK_RETRIES,
            )
            for result in results.iter_batches(batch_size=None, prefetch_batches=0):
                for index, columns in zip(result["index"], result["columns"], strict=True):
                    yield batch[index].text_hashes, ray.cloudpickle.loads(columns)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise UserError(
            f"The Ray cluster failed: {cause} Each node needs this version of kokkai-lens. "
            "Finished shards are kept, and the same command resumes."
        ) from error
    finally:
        ray.shutdown()


def _connect(settings: RaySettings) -> Any:
    try:
        import ray.data
    except ImportError:
        raise UserError(
            '`ray.address` is set, but Ray is not installed. Run `uv pip install "ray[data]"`.'
        ) from None
    try:
        if settings.address != "auto":
            # Ray itself tries a wrong address for a quarter of an hour.
            host, _, port = str(settings.address).rpartition(":")
            socket.create_connection((host, int(port)), timeout=10).close()
        ray.init(settings.address, logging_level=logging.ERROR, log_to_driver=False)
    except (OSError, ValueError, OverflowError) as error:
        raise UserError(f"Cannot join the Ray cluster at {settings.address}: {error}") from None
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    ray.data.DataContext.get_current().enable_progress_bars = False
    return ray


def _create_actor_pool(ray: Any, settings: RaySettings, shard_count: int) -> Any:
    """Ray would wait for ever for a worker that fits on no node."""
    resources = {"CPU": settings.cpus_per_worker, "GPU": settings.gpus_per_worker}
    capacities = (node["Resources"] for node in ray.nodes() if node["Alive"])
    worker_count = sum(
        int(min(capacity.get(kind, 0) // amount for kind, amount in resources.items() if amount))
        for capacity in capacities
    )
    if not worker_count:
        raise UserError(
            "No node of the Ray cluster has the resources for a worker. Lower "
            "`ray.cpus_per_worker` or `ray.gpus_per_worker`."
        )
    size = min(worker_count, shard_count)
    # min_size=1 lets the run continue if a node is lost.
    return ray.data.ActorPoolStrategy(min_size=1, initial_size=size, max_size=size)
