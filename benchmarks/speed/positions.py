"""Positions for one topic, against the paper's method, extrapolated from a sample."""

import os
import shutil

from benchmarks.speed.corpus import SETTINGS
from benchmarks.speed.homes import get_corpus, read_step_seconds
from benchmarks.speed.measuring import BenchmarkContext, print_row, time_kokkai
from benchmarks.speed.scoring import DEFAULT_PEER
from python_assets.core import files
from python_assets.inference.registry import get_current_model
from python_assets.japanese.text import split_sentences
from python_assets.storage.initialization import create_home
from python_assets.warehouse import reader

SAMPLE_SIZE = 150
# Substrings of the names of the steps that have no counterpart in the paper's method.
OTHER_STEPS = ("sentiment", "regression", "position_map", "position_themes", "figure", "report")


def run(bench: BenchmarkContext) -> None:
    corpus = get_corpus(bench, bench.speeches // 10)
    files.remove_path(root := bench.directory / "positions")
    topics = SETTINGS["topics"] | {"nuclear": {"enabled": False}}
    home = create_home(root, **SETTINGS | {"topics": topics})
    shutil.copytree(bench.real_home.models, home.models, copy_function=os.link)
    time_kokkai(home, "import", corpus.minutes, *corpus.tables)
    run_result = time_kokkai(home, "run", "--scorer", "fast")
    steps = {
        name: seconds
        for name, seconds in read_step_seconds(home).items()
        if not any(other in name for other in OTHER_STEPS)
    }
    with reader.connect(home) as connection:
        source = "from speeches where legislator_id notnull"
        rows = connection.sql(f"select text {source} order by hash(speech_id) limit {SAMPLE_SIZE}")
        sample = [text for (text,) in rows.fetchall()]
        [(character_count,)] = connection.sql(f"select sum(length(text)) {source}").fetchall()
        opinions = list(connection.sql("select text from opinion_sentences").df()["text"])
    sample_sentences = [sentence for speech in sample for sentence in split_sentences(speech)]
    classifier = get_current_model(home.models / "sentence_type")
    classified = bench.time_peer(DEFAULT_PEER, classifier.directory, sample_sentences)
    embedded = bench.time_peer(DEFAULT_PEER, home.settings.encoder.model, opinions[:300])
    peer_seconds = classified.seconds * character_count / sum(map(len, sample))
    peer_seconds += embedded.seconds * len(opinions) / len(opinions[:300])
    total = sum(steps.values())
    print(f"{corpus.statistics['speeches']:,} speeches, {len(opinions):,} opinions\n")
    print_row("the paper's method", f"{peer_seconds:8.0f} s")
    speedup = peer_seconds / total
    print_row("ours, all four methods, dbt and publishing", f"{total:8.0f} s", f"{speedup:.0f}x")
    print_row("the whole run", run_result)
    files.remove_path(root)
