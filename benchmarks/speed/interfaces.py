"""Start-up time of each interface, and typical queries against a plain compressed table."""

import sys
from statistics import median

import duckdb

from benchmarks.speed.homes import ensure_analysed_home
from benchmarks.speed.measuring import (
    BenchmarkContext,
    measure_median_seconds,
    print_row,
    time_command,
    time_kokkai,
)
from python_assets.core import files
from python_assets.storage.home import Home
from python_assets.warehouse import reader

COMMANDS = (["--help"], ["sql", "select count(*) from speeches"], ["status"], ["search", "物価高"])
DEFINITIONS = (
    "from dagster_project.definitions import defs; defs.get_repository_def().get_all_jobs()"
)
API = "import kokkai_lens; kokkai_lens.open().sql('from legislators')"
QUERIES = {
    "one member's speeches": "select speech_date, text from speeches where legislator_id = '{}'",
    "party means by year": (
        "select party, year(speech_date), avg(sentiment_score) from speech_panel group by all"
    ),
    "a keyword count": "select count(*) from speeches where contains(text, '物価高')",
}


def run(bench: BenchmarkContext) -> None:
    root = bench.directory / f"home-{bench.speeches}"
    is_built = (root / "warehouse.duckdb").exists()
    home = Home.open(root) if is_built else ensure_analysed_home(bench, bench.speeches)
    for arguments in COMMANDS:
        print_row(f"kokkai {arguments[0]}", median(time_kokkai(home, *arguments) for _ in range(3)))
    for name, code in {"Dagster's definitions": DEFINITIONS, "Python, a DataFrame": API}.items():
        print_row(name, time_command([sys.executable, "-c", code], KOKKAI_HOME=str(home.root)))
    files.remove_path(plain_file := bench.directory / "plain.duckdb")
    with duckdb.connect(plain_file, config={"storage_compatibility_version": "latest"}) as plain:
        _copy_tables(home, plain)
    with reader.connect(home) as published, duckdb.connect(plain_file, read_only=True) as plain:
        [(member,)] = published.sql("select mode(legislator_id) from speech_panel").fetchall()
        for name, query in QUERIES.items():
            seconds, plain_seconds = (
                measure_median_seconds(lambda c=c, q=query: c.sql(q.format(member)).fetchall())
                for c in (published, plain)
            )
            ratio = f"{seconds / plain_seconds:.2f}x"
            print_row(name, f"{seconds:8.3f} s", f"plain {plain_seconds:.3f} s", ratio)
    files.remove_path(plain_file)


def _copy_tables(home: Home, plain: duckdb.DuckDBPyConnection) -> None:
    plain.execute(f"attach {reader.quote_sql_literal(home.warehouse)} as published (read_only)")
    for table in ("speeches", "speech_panel"):
        columns = ", ".join(
            f'"{name}" {column_type} {"using compression zstd" if name == "text" else ""}'
            for name, column_type, *_ in plain.sql(f"describe published.{table}").fetchall()
        )
        plain.execute(
            f"create table {table} ({columns}); insert into {table} from published.{table}"
        )
