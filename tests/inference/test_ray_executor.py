"""Scoring on a real Ray cluster of two nodes, all on this machine."""

import os
import signal
import socket

import psutil
import pytest

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.inference import encoder_executor
from python_assets.pipeline import STEPS
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.steps.row_step import RowStep
from python_assets.storage.home import Home
from python_assets.warehouse.dbt_build import build_models
from tests.cli import ROOT


@pytest.fixture
def cluster(monkeypatch):
    # Otherwise Ray listens on the network, and not on loopback alone.
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
    from ray.cluster_utils import Cluster

    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 200 << 20}
    ray_cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    ray_cluster.add_node(**node)
    yield ray_cluster
    ray_cluster.shutdown()


def run_scoring(home):
    """Reopen `home`, so that the settings include the current environment variables."""
    return STEPS["speech_sentiment"].run(Home.open(home.root))


def list_worker_pids():
    children = psutil.Process().children(recursive=True)
    alive = (child for child in children if child.status() != psutil.STATUS_ZOMBIE)
    return [child.pid for child in alive if "MapWorker" in " ".join(child.cmdline())]


def test_ray_scoring_survives_a_killed_worker_without_lost_or_duplicate_rows(
    scored_copy, cluster, monkeypatch
):
    expected = SPEECH_SENTIMENT.read(scored_copy).sort_by("text_hash")
    files.remove_path(SPEECH_SENTIMENT.get_directory(scored_copy))
    build_models(scored_copy, "input_speeches_to_score")
    monkeypatch.setenv("KOKKAI_RAY__ADDRESS", cluster.address)
    with pytest.raises(UserError, match="resources for a worker"):
        run_scoring(scored_copy)

    monkeypatch.setenv("KOKKAI_RAY__CPUS_PER_WORKER", "1")
    monkeypatch.setattr(encoder_executor, "SHARD_CHARACTERS", 1500)
    write_shard, pids_by_shard = RowStep._write_shard, []

    def kill_worker_on_third_shard(*arguments):
        pids_by_shard.append(list_worker_pids())
        if len(pids_by_shard) == 3:
            os.kill(pids_by_shard[-1][0], signal.SIGKILL)
        write_shard(*arguments)

    monkeypatch.setattr(RowStep, "_write_shard", kill_worker_on_third_shard)
    assert run_scoring(scored_copy).computed_count == expected["text_hash"].drop_null().length()
    assert len(pids_by_shard[2]) == 2
    assert len(pids_by_shard) > 40
    assert SPEECH_SENTIMENT.read(scored_copy).sort_by("text_hash") == expected


def test_ray_scoring_reports_an_unreachable_address(scored_copy, monkeypatch):
    files.remove_path(SPEECH_SENTIMENT.get_directory(scored_copy))
    build_models(scored_copy, "input_speeches_to_score")
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        monkeypatch.setenv("KOKKAI_RAY__ADDRESS", f"127.0.0.1:{bound_socket.getsockname()[1]}")
        with pytest.raises(UserError, match=r"Cannot join the Ray cluster at 127\.0\.0\.1"):
            run_scoring(scored_copy)
