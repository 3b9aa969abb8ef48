"""A format-1 home is readable as it is, and `kokkai run` upgrades it without loss."""

import json
import shutil
from contextlib import chdir

import duckdb
import pandas as pd
import pyarrow.parquet as pq
import pytest

import kokkai_lens
from python_assets.core import files
from python_assets.inference.registry import get_current_model
from python_assets.ingestion.api.download_context import open_download
from python_assets.ingestion.api.update import update_subscriptions
from python_assets.positions.datasets import SENTENCE_EMBEDDINGS, SENTENCE_TYPES
from python_assets.positions.sentence_types.model import TypeClassifier
from python_assets.positions.sentence_types.training import normalize_sentence
from python_assets.sentiment.bert_scoring import BERT_SCORES
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.steps.context import StepContext
from python_assets.storage.home import FORMAT_VERSION, Home
from tests.cli import query_warehouse, run_kokkai
from tests.ingestion.api.fake_service import FakeService

# The tables that have rows in the archive, except build_info. Each is compared on its format-1
# columns. When a change corrects derived values on purpose, exclude them below with the reason.
COMPARED_TABLES = (
    "analysis_status",
    "benchmark_correlations",
    "coding_answers",
    "coding_metrics",
    "coding_speeches",
    "covariate_coverage",
    "coverage",
    "debate_bill_summary",
    "debate_bills",
    "debates",
    "legislator_terms",
    "legislators",
    "meetings",
    "opinion_sentences",
    "parties",
    "party_positions",
    "position_anchors",
    "position_periods",
    "position_sentences",
    "positions",
    "regression_comparison",
    "regression_results",
    "regression_sensitivity",
    "sentiment_by_side",
    "sentiment_by_year",
    "speech_dictionary_scores",
    "speech_panel",
    "speech_sentiment",
    "speeches",
    "study_results",
    "study_samples",
    "validation_metrics",
)
IN_COMPLETE_MEETING = """
    speech_id in (select speech_id from speeches join meetings using (meeting_id) where is_complete)
"""
ROW_CONDITIONS = {
    # Hits of the debate searches are no longer in the panel.
    # `roster_entry` is a new variable.
    "covariate_coverage": "(house, era) != ('lower', '1996-2021') and variable != 'roster_entry'",
    "speech_dictionary_scores": IN_COMPLETE_MEETING,
    "speech_panel": IN_COMPLETE_MEETING,
    "speech_sentiment": IN_COMPLETE_MEETING,
    # The dictionary score's IDF weights are computed over the panel, so they change with it.
    "coding_metrics": "measure not like '%dictionary'",
    # The other specifications have two fixed effects, which pyfixest removes only to within 1e-6.
    "regression_sensitivity": "specification = 'without_debates'",
}
EXCLUDED_COLUMNS = {
    # The IDF weights, as above.
    "coding_speeches": ("dictionary_score",),
    "speech_dictionary_scores": ("score",),
}
SCORED_SPEECHES_QUERY = """
    select text, score from speeches join speech_sentiment using (speech_id)
    order by speech_id limit 5
"""


@pytest.fixture(scope="module")
def upgraded_home(archive_directory, tmp_path_factory):
    root = shutil.copytree(archive_directory / "home", tmp_path_factory.mktemp("upgraded") / "home")
    with chdir(archive_directory):
        run_kokkai(root, "run")
    return Home.open(root)


def read_files(path):
    return {file.relative_to(path): file.read_bytes() for file in files.list_files(path)}


def read_build_info(home):
    return kokkai_lens.open(home.root).build_info()


def test_sql_reads_fetched_and_imported_minutes_before_a_run(original_home):
    query = "select origin, count(*) as meeting_count from meetings group by all"
    rows = query_warehouse(original_home.root, query)
    counts = {row["origin"]: row["meeting_count"] for row in rows}
    assert counts == {"imported": 17, "fetched": 2, "search": 1}


def test_status_lists_subscriptions_and_models_before_a_run(original_home):
    output = run_kokkai(original_home.root, "status").stdout
    assert "sessions 180 and later" in output
    assert "search for 代表 賛成" in output
    assert get_current_model(original_home.models / "sentiment").model_id in output
    assert "Run `kokkai run`" in output


def test_score_reproduces_published_scores_before_a_run(original_home, tmp_path):
    speeches = kokkai_lens.open(original_home.root).sql(SCORED_SPEECHES_QUERY)
    speeches[["text"]].to_csv(tmp_path / "texts.csv", index=False)
    lines = run_kokkai(original_home.root, "score", tmp_path / "texts.csv").stdout.splitlines()
    scores = [json.loads(line)["score"] for line in lines]
    assert scores == pytest.approx(list(speeches["score"]), abs=1e-4)


def test_python_api_searches_and_scores_with_bert_before_a_run(original_home):
    lens = kokkai_lens.open(original_home.root)
    assert len(lens.search("抜本的")) == 6
    assert len(lens.table("speeches").query("party == '青空党'")) > 0  # from overrides/groups.csv
    speeches = lens.sql("from coding_speeches join speeches using (speech_id) where level notnull")
    # The study was drawn under `bert`. Each machine's precision may move a score by a point.
    assert len(speeches) > 10
    scores = lens.score(speeches["text"], scorer="bert")
    assert scores == pytest.approx(list(speeches["drawn_score"]), abs=2)


def test_sentence_type_model_reproduces_published_opinions(original_home):
    opinions = kokkai_lens.open(original_home.root).table("opinion_sentences")
    model = get_current_model(original_home.models / "sentence_type")
    classifier = TypeClassifier(model.directory, original_home.settings.encoder)
    probabilities = classifier.classify(list(map(normalize_sentence, opinions["text"])))
    opinion_probabilities = probabilities[:, classifier.labels.index("意見文")]
    assert list(opinion_probabilities) == pytest.approx(list(opinions["probability"]), abs=0.03)


def test_run_publishes_the_current_format_with_the_same_model_ids(original_home, upgraded_home):
    expected, actual = read_build_info(original_home), read_build_info(upgraded_home)
    assert (expected["format_version"], actual["format_version"]) == ("1", str(FORMAT_VERSION))
    assert files.read_json(upgraded_home.format_file) == {"format_version": FORMAT_VERSION}
    for name in ("sentiment", "fast_sentiment", "sentence_type", "scores"):
        assert actual[f"model.{name}"] == expected[f"model.{name}"]


@pytest.mark.parametrize("name", ["raw", "overrides", "models", "kokkai.toml", "following.json"])
def test_run_leaves_files_byte_identical(original_home, upgraded_home, name):
    expected = read_files(original_home.root / name)
    assert expected
    assert read_files(upgraded_home.root / name) == expected


@pytest.mark.parametrize(
    "cache", [SPEECH_SENTIMENT, SENTENCE_TYPES, SENTENCE_EMBEDDINGS], ids=lambda cache: cache.name
)
def test_run_recomputes_no_encoder_output(original_home, upgraded_home, cache):
    """Recomputed rows would be added beside the migrated ones."""
    expected = pq.read_table(cache.get_directory(original_home)).drop_columns("model_id")
    actual = cache.read(upgraded_home)
    actual = actual.filter(actual["text_hash"].is_valid()).select(expected.column_names)
    assert len(expected) > 0
    assert sorted(map(str, actual.to_pylist())) == sorted(map(str, expected.to_pylist()))


def test_scores_of_the_unselected_scorer_are_reusable(upgraded_home):
    assert BERT_SCORES.count_missing(StepContext(BERT_SCORES, upgraded_home)) == 0


def test_run_keeps_the_download_state(original_home, upgraded_home):
    expected = files.read_json(original_home.root / "downloads.json")
    actual = files.read_json(upgraded_home.root / "downloads.json")
    assert sum(period["records"] for period in expected["periods"]) == 2
    assert {key: actual[key] for key in expected} == expected


def test_update_fetches_no_stored_meeting_again(
    upgraded_home, archive_directory, tmp_path, monkeypatch
):
    monkeypatch.setenv("KOKKAI_SYNTHETIC", "false")  # a synthetic home refuses downloads
    home = Home.open(shutil.copytree(upgraded_home.root, tmp_path / "home"))
    meetings = json.loads((archive_directory / "served_meetings.json").read_bytes())
    with FakeService(meetings) as service, open_download(home, service.url) as download:
        report = update_subscriptions(download, reread=False)
    assert service.get_queries("meeting_list")
    assert (service.get_queries("meeting"), report.sessions, report.search_hits) == ([], {}, 0)


@pytest.mark.parametrize("table", COMPARED_TABLES)
def test_run_publishes_the_same_rows(original_home, upgraded_home, table):
    with duckdb.connect(original_home.warehouse, read_only=True) as warehouse:
        relation = warehouse.table(table)
        types = dict(zip(relation.columns, relation.types, strict=True))
    columns = [name for name in types if name not in EXCLUDED_COLUMNS.get(table, ())]
    # Floats sort last, so that their rounding cannot reorder rows.
    columns.sort(key=lambda name: str(types[name]) == "DOUBLE")
    select_list = ", ".join(f'"{name}"' for name in columns)
    condition = ROW_CONDITIONS.get(table, "true")
    query = f"select {select_list} from {table} where {condition} order by all"
    expected, actual = (kokkai_lens.open(h.root).sql(query) for h in (original_home, upgraded_home))
    assert len(expected) > 0
    pd.testing.assert_frame_equal(actual, expected, rtol=1e-9, atol=1e-9)


@pytest.mark.long
def test_positions_and_coding_draw_work_before_a_run(format_1_home):
    query = "select name, position from positions where method = 'text'"
    expected = {row["name"]: row["position"] for row in query_warehouse(format_1_home.root, query)}
    output = run_kokkai(format_1_home.root, "positions", "defence", "--format", "json").stdout
    assert {row["name"]: row["position"] for row in json.loads(output)} == pytest.approx(expected)
    output = run_kokkai(format_1_home.root, "coding", "draw", "--name", "second", "--allow-fewer")
    assert len(output.stdout.splitlines()) == 12
