"""One added day, on a warehouse and on one ten times larger."""

from benchmarks.speed.homes import ensure_analysed_home, get_corpus, read_step_seconds
from benchmarks.speed.measuring import (
    BenchmarkContext,
    measure_median_seconds,
    print_row,
    time_kokkai,
)
from python_assets.core import files
from python_assets.ingestion.api.lost_batches import verify_archive
from python_assets.ingestion.api.stored_minutes import StoredMinutes
from python_assets.storage.home import Home

INFERENCE = ("speech_sentiment", "topic_sentences", "sentence_types", "sentence_embeddings")
# Near-duplicates and bill links are computed over all debates, and count as other models.
TEXT_MODELS = (
    "int_keyword_hits",
    "int_debate_candidates",
    "int_debate_declarations",
    "int_formulaic_speeches",
)
POSITIONS = ("positions", "position_map", "position_themes")


def run(bench: BenchmarkContext) -> None:
    sizes, costs = (bench.speeches // 10, bench.speeches), []
    for speeches in sizes:
        home = ensure_analysed_home(bench, speeches)
        raw_files = set(files.list_files(home.raw))
        import_result = time_kokkai(home, "import", get_corpus(bench, speeches).added_day)
        run_result = time_kokkai(home, "run")
        costs.append(_group_step_seconds(home, import_result.seconds, run_result.seconds))
        costs[-1]["kokkai run, nothing new"] = time_kokkai(home, "run").seconds
        # An update's extra cost for each session that it downloads again, excluding the API's time.
        costs[-1]["comparing a session with the stored one"] = measure_median_seconds(
            lambda home=home: StoredMinutes(home, verify_archive(home)).read_meetings(212),
            repeat_count=1,
        )
        # Remove the day, so that the benchmark can run again.
        for added in set(files.list_files(home.raw)) - raw_files:
            added.unlink()
    print_row("seconds", *(f"{speeches:10,}" for speeches in sizes))
    for name, small in costs[0].items():
        large = costs[1][name]
        print_row(name, f"{small:10.1f}", f"{large:10.1f}", f"{large / max(small, 0.01):5.1f}x")
    if full := files.read_json(bench.directory / f"warehouse-{bench.speeches}.json"):
        print_row("a full build to the warehouse", " " * 10, f"{full['seconds']:10.1f}")


def _group_step_seconds(home: Home, import_seconds: float, run_seconds: float) -> dict[str, float]:
    steps = read_step_seconds(home)
    nodes = files.read_json(home.build / "ledger.json")
    text = sum(nodes[f"model.kokkai_lens.{name}"]["seconds"] for name in TEXT_MODELS)
    changed = import_seconds + steps["minutes"] + text + sum(map(steps.get, INFERENCE))
    costs = {
        "parsing, text work and inference": changed,
        "dbt's other models and tests": sum(s for n, s in steps.items() if "dbt" in n) - text,
        "regressions": steps["regression_results"],
        "refitting positions": sum(map(steps.get, POSITIONS)),
        "publishing": steps["warehouse"],
        "report": steps["report"],
    }
    total = import_seconds + run_seconds
    return costs | {"the rest": total - sum(costs.values()), "all": total}
