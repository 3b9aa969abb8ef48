"""The benchmarks' options, and the measurement of a command's time and peak memory."""

import gc
import json
import os
import subprocess
import sys
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from python_assets.core import files
from python_assets.storage.home import Home
from python_assets.warehouse import reader

# A child inherits its parent's peak memory, so a small intermediate process launches it.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
if code := subprocess.call(sys.argv[1:]):
    sys.exit(code)
seconds = time.perf_counter() - started
print(f"\\n{seconds} {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss}")
"""


@dataclass(frozen=True)
class BenchmarkContext:
    real_home: Home
    speeches: int
    directory: Path
    peer_python: str
    encoder: str | None
    topics: bool
    seed: int

    def sample_real_speeches(self, count: int) -> list[str]:
        """Members' speeches of the latest two years, from meetings not used for tuning."""
        query = """
            select text from speeches
            where role = 'member' and hash(meeting_id) % 2 = 1
                and year(speech_date) >= (select max(year(speech_date)) - 1 from speeches)
            order by hash(speech_id, ?) limit ?
        """
        with reader.connect(self.real_home) as connection:
            return [text for (text,) in connection.execute(query, [self.seed, count]).fetchall()]

    def time_peer(self, setting: str, model: Path | str, texts: list[str]) -> Measurement:
        """Time the peer `setting` on `texts`, excluding loading and warm-up."""
        texts_file = self.directory / "texts.json"
        files.write_json(texts_file, texts)
        script = Path(__file__).with_name("peer.py")
        python = self.peer_python if setting.endswith(("onnx", "openvino")) else sys.executable
        result = time_command([python, script, setting, model, texts_file])
        return result._replace(seconds=json.loads(result.stdout.split()[-1]))


class Measurement(NamedTuple):
    seconds: float
    peak_gb: float
    stdout: str

    def __str__(self) -> str:
        return f"{self.seconds:8.2f} s {self.peak_gb:5.2f} GB"


def time_command(command: list[Any], **variables: str) -> Measurement:
    result = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise ChildProcessError(result.stderr[-3000:])
    stdout, _, statistics = result.stdout.rstrip().rpartition("\n")
    seconds, peak = map(float, statistics.split())
    return Measurement(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e9, stdout)


def time_kokkai(home: Home, *arguments: Any) -> Measurement:
    command = [sys.executable, "-m", "dagster_project.cli", *arguments]
    return time_command(command, KOKKAI_HOME=str(home.root))


def measure_median_seconds(function: Callable[[], Any], repeat_count: int = 3) -> float:
    return median(timeit.repeat(function, gc.enable, number=1, repeat=repeat_count))


def print_row(name: str, *cells: Any) -> None:
    print(f"{name:48}", *cells, sep="  ", flush=True)
