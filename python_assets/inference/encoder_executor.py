"""Runs an encoder over a row step's shards, in this process or on a Ray cluster."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from python_assets.core.thread_pool import map_in_threads
from python_assets.inference.ray_executor import LoadEncoder, run_on_cluster
from python_assets.settings import Settings
from python_assets.steps.row_step import Executor, Shard, ShardResults

# About ten seconds of the compact encoder on two cores.
SHARD_CHARACTERS = 500_000


def create_encoder_executor(
    load: LoadEncoder, model_directory: Path | None, settings: Settings
) -> Executor:
    """`load(model_directory, settings.encoder)` is called once in each process that computes."""

    def run_locally(shards: Iterator[Shard]) -> ShardResults:
        compute = load(model_directory, settings.encoder)

        def run_shard(shard: Shard) -> tuple[list[int], Mapping[str, Any]]:
            return shard.text_hashes, compute(shard.texts)

        # The first shard loads the weights. After it, one is tokenised while another is computed.
        yield run_shard(next(shards))
        yield from map_in_threads(run_shard, shards, 2)

    run_remotely = partial(run_on_cluster, load, model_directory, settings.encoder, settings.ray)
    return Executor(run_remotely if settings.ray.address else run_locally, SHARD_CHARACTERS)
