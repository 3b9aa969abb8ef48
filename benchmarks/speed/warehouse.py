"""Files to a published warehouse, against a plain DuckDB `read_json` into a table."""

import sys

from benchmarks.speed.homes import (
    create_imported_home,
    get_corpus,
    measure_disk_usage,
    read_step_seconds,
)
from benchmarks.speed.measuring import BenchmarkContext, print_row, time_command, time_kokkai
from python_assets.core import files
from python_assets.storage.home import Home

# A row for each speech. Keeping the files' nested shape takes nearly twice as long.
READ_JSON_SCRIPT = """
import duckdb, sys
duckdb.connect(sys.argv[1]).execute('''
    set preserve_insertion_order = false;
    create table speeches as
    select meeting.issueID, unnest(meeting.speechRecord, recursive := true)
    from (select unnest(meetingRecord) as meeting from read_json($files))
''', {"files": sys.argv[2]}).close()
"""


def run(bench: BenchmarkContext) -> None:
    corpus = get_corpus(bench, bench.speeches)
    text_bytes = corpus.statistics["text_bytes"]
    print(f"{corpus.statistics['speeches']:,} speeches, {text_bytes / 1e9:.2f} GB of text\n")
    files.remove_path(database := bench.directory / "peer.duckdb")
    peer = time_command(
        [sys.executable, "-c", READ_JSON_SCRIPT, database, corpus.minutes / "*.json.gz"]
    )
    files.remove_path(database)
    print_row("read_json", peer)
    home, import_result = create_imported_home(bench, bench.speeches)
    print_row("kokkai import", import_result)
    build_result = time_kokkai(home, "run", "--until", "warehouse")
    print_row("kokkai run --until warehouse", build_result, format_slow_steps(home))
    total = import_result.seconds + build_result.seconds
    print_row("both", f"{total:8.2f} s", f"{total / peer.seconds:.2f}x read_json")
    files.write_json(bench.directory / f"warehouse-{bench.speeches}.json", {"seconds": total})
    print_size(home, text_bytes)


def format_slow_steps(home: Home) -> str:
    return ", ".join(f"{name} {s:.0f}" for name, s in read_step_seconds(home).items() if s >= 2)


def print_size(home: Home, text_bytes: int) -> None:
    shares = {name: size / text_bytes for name, size in measure_disk_usage(home).items()}
    parts = ", ".join(f"{name} {share:.2f}" for name, share in shares.items() if share >= 0.005)
    print_row("disk usage", f"{sum(shares.values()):.2f}x the text", parts)
