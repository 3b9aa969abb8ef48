"""The fast scorer on the real minutes, against the default peer and against its teacher."""

import os
import shutil

import numpy as np

from benchmarks.speed.measuring import BenchmarkContext, measure_median_seconds, print_row
from benchmarks.speed.scoring import DEFAULT_PEER, build_peer_windows
from python_assets.analyses.regressions.results import estimate_regressions, read_cells
from python_assets.core import files
from python_assets.pipeline import STEPS
from python_assets.sentiment import scorers
from python_assets.sentiment.bert_scoring import BERT_SCORES
from python_assets.sentiment.samples import build_sample_query
from python_assets.sentiment.scorer_selection import SELECTION_FILE, select_scorer
from python_assets.sentiment.scoring import SENTIMENT_MODEL, require_model
from python_assets.sentiment.student import STUDENT_MODEL
from python_assets.steps.context import StepContext
from python_assets.storage.home import Home
from python_assets.warehouse import build_database
from python_assets.warehouse.dbt_build import build_models


def run(bench: BenchmarkContext) -> None:
    files.remove_path(copy := bench.directory / "student")
    # Files are replaced and never modified in place, so hard links cannot alter the real home.
    ignored = shutil.ignore_patterns("build", "dagster", "report", ".lock", "fast_sentiment")
    shutil.copytree(bench.real_home.root, copy, ignore=ignored, copy_function=os.link)
    home = Home.open(copy)
    teacher = require_model(home.root / SENTIMENT_MODEL.path)
    select_scorer(home.root / SELECTION_FILE, "fast")
    build_models(home, "input_speeches_to_score")
    model = STEPS["fast_sentiment_model"].run(home).artifacts[STUDENT_MODEL]
    STEPS["fast_speech_sentiment"].run(home)
    build_models(home, "speech_panel", "calendar_cabinets")

    speeches, student = bench.sample_real_speeches(5000), scorers.load_scorer(home)
    sample = speeches[:200]
    windows, _ = build_peer_windows(teacher.directory, sample)
    peer = bench.time_peer(DEFAULT_PEER, teacher.directory, windows)
    peer_rate = sum(map(len, sample)) / peer.seconds
    rate = sum(map(len, speeches)) / measure_median_seconds(lambda: student.score(speeches))
    print_row(DEFAULT_PEER, f"{peer_rate:12,.0f} characters/s")
    print_row("fast", f"{rate:12,.0f} characters/s", f"{rate / peer_rate:,.0f}x")
    _print_agreement(home, teacher.model_id, model.card["taught_with"])
    _compare_regressions(bench.real_home, home)
    files.remove_path(copy)


def _print_agreement(home: Home, teacher_id: str, training_count: int) -> None:
    teacher_key = BERT_SCORES.compute_cache_key(StepContext(BERT_SCORES, home), teacher_id)
    query = f"""
        select legislator_id, year(speech_date) as year, sentiment_score as student, score
        from int_panel join {BERT_SCORES.cache.get_rows_sql(home, teacher_key)} using (text_hash)
        anti join ({build_sample_query(2 * training_count)}) using (text_hash)
    """
    scores = build_database.query(home, query)
    member_years = scores.groupby(["legislator_id", "year"])[["student", "score"]]
    tables = {"speech": scores, "member and year": member_years.mean()[member_years.size() >= 30]}
    for name, table in tables.items():
        print_row(
            f"correlation by {name}", f"{table['student'].corr(table['score']):.3f}", len(table)
        )


def _compare_regressions(bert_home: Home, fast_home: Home) -> None:
    settings, tables = bert_home.settings.regressions, []
    for home in (bert_home, fast_home):
        with StepContext(STEPS["regression_results"], home).connect() as connection:
            results = estimate_regressions(read_cells(connection), settings)
        rows = [term for terms in results.values() for term in terms if not term["reason"]]
        tables.append(np.array([[r["estimate"], r["std_error"], r["p_value"]] for r in rows]).T)
    (estimates, errors, p_values), (fast_estimates, _, fast_p_values) = tables
    conclusions = np.sign(estimates) * (p_values < 0.05)
    is_same = conclusions == np.sign(fast_estimates) * (fast_p_values < 0.05)
    print_row("same conclusion at 5%", f"{is_same.sum()} of {len(is_same)} terms")
    differing = np.column_stack([p_values, fast_p_values])[~is_same]
    print_row("p-values where they differ", differing.round(3).tolist())
    changes = np.abs((fast_estimates - estimates) / errors)
    print_row("largest change of an estimate", f"{changes.max():.2f} SE")
