"""End to end with the fast scorer, against the default peer, extrapolated from a sample."""

from benchmarks.speed.homes import create_imported_home, get_corpus
from benchmarks.speed.measuring import BenchmarkContext, print_row, time_kokkai
from benchmarks.speed.scoring import DEFAULT_PEER, build_peer_windows
from benchmarks.speed.warehouse import format_slow_steps, print_size
from python_assets.sentiment.scoring import SENTIMENT_MODEL, require_model
from python_assets.warehouse import reader

SAMPLE_SIZE = 200
MEMBERS = "from speeches where role = 'member'"


def run(bench: BenchmarkContext) -> None:
    home, import_result = create_imported_home(bench, bench.speeches)
    print_row("kokkai import", import_result)
    run_result = time_kokkai(home, "run", "--scorer", "fast")
    print_row("kokkai run --scorer fast", run_result, format_slow_steps(home))
    with reader.connect(home) as connection:
        query = f"select count(*), sum(length(text)) {MEMBERS}"
        [(speech_count, character_count)] = connection.sql(query).fetchall()
        rows = connection.sql(f"select text {MEMBERS} order by hash(speech_id) limit {SAMPLE_SIZE}")
        sample = [text for (text,) in rows.fetchall()]
    directory = require_model(home.root / SENTIMENT_MODEL.path).directory
    peer = bench.time_peer(DEFAULT_PEER, directory, build_peer_windows(directory, sample)[0])
    peer_seconds = peer.seconds * character_count / sum(map(len, sample))
    print_row(
        f"peer scoring alone, of {speech_count:,} speeches", f"{peer_seconds / 3600:.1f} hours"
    )
    seconds = import_result.seconds + run_result.seconds
    speedup = peer_seconds / seconds
    print_row("ours, with training and analyses", f"{seconds / 60:.1f} minutes", f"{speedup:.0f}x")
    print_size(home, get_corpus(bench, bench.speeches).statistics["text_bytes"])
