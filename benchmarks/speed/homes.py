"""The generated homes that the benchmarks share. Each is created once."""

import os
import shutil

from benchmarks.speed.corpus import SETTINGS, Corpus, ensure_corpus
from benchmarks.speed.measuring import BenchmarkContext, Measurement, time_kokkai
from python_assets.core import files
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home


def get_corpus(bench: BenchmarkContext, speeches: int) -> Corpus:
    directory = bench.directory / f"corpus-{speeches}"
    return ensure_corpus(directory, speeches, bench.real_home, bench.seed)


def create_imported_home(bench: BenchmarkContext, speeches: int) -> tuple[Home, Measurement]:
    """Return a new home with the corpus imported, and the measurement of that import."""
    corpus = get_corpus(bench, speeches)
    files.remove_path(root := bench.directory / f"home-{speeches}")
    topics = {name: topic | {"enabled": bench.topics} for name, topic in SETTINGS["topics"].items()}
    home = create_home(root, **SETTINGS | {"topics": topics})
    return home, time_kokkai(home, "import", corpus.minutes, *corpus.tables[: 1 + bench.topics])


def ensure_analysed_home(bench: BenchmarkContext, speeches: int) -> Home:
    """Reuse the `pipeline` benchmark's home if it exists; else copy the real home's models."""
    root = bench.directory / f"home-{speeches}"
    home = Home.open(root) if root.exists() else create_imported_home(bench, speeches)[0]
    if not home.models.exists():
        shutil.copytree(bench.real_home.models, home.models, copy_function=os.link)
    time_kokkai(home, "run", "--scorer", "fast")
    return home


def read_step_seconds(home: Home) -> dict[str, float]:
    """Return the duration of each Dagster step of the latest run."""
    from dagster_project.instance import open_instance

    original_root = os.environ.get("KOKKAI_HOME", "")
    with open_instance(home) as instance:
        steps = instance.get_run_step_stats(instance.get_runs(limit=1)[0].run_id)
    os.environ["KOKKAI_HOME"] = original_root
    return {step.step_key.split("__")[-1]: step.end_time - step.start_time for step in steps}


def measure_disk_usage(home: Home) -> dict[str, int]:
    """Return the bytes in each entry of `home`, excluding models and embeddings."""
    return {
        entry.name: sum(
            file.stat().st_size
            for file in files.list_files(entry)
            if file.parent.name != "sentence_embeddings"
        )
        for entry in home.root.iterdir()
        if entry != home.models
    }
