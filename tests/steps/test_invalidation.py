"""Each setting and each input is changed in turn; exactly the listed steps must compute again.

The computations are stubs, so a change reaches only the steps that read it directly.
"""

from dataclasses import replace
from datetime import date, timedelta
from fnmatch import fnmatch

import duckdb
import pytest
from pydantic import BaseModel

from python_assets.core import files
from python_assets.inference import pretrained
from python_assets.pipeline import STEPS
from python_assets.positions.text.examples import LABELS_FILE
from python_assets.steps.context import StepContext
from python_assets.steps.inputs import FileInput
from python_assets.storage.dataset import RowCache
from tests.steps.conftest import DATASETS, MODEL_NAMES, VALUES, run_stubbed_steps, set_model

CORPUS = "positions position_map position_themes"
SCORES = "speech_sentiment published_sentiment_model"
ESTIMATES = "positions benchmark_correlations"

# The first pattern that matches a setting applies.
STEPS_BY_SETTING = {
    "encoder.precision": "speech_sentiment sentence_types sentence_embeddings",
    "encoder.model": "sentence_embeddings",
    "encoder.window_tokens": "sentence_embeddings",
    "analysis.include_speech_types": "included_speech_types",
    "sentiment.method": "included_speech_types",
    "positions.roles": "topics",
    "positions.text.*": ESTIMATES,
    "positions.combined.*": ESTIMATES,
    "positions.min_sentences": ESTIMATES,
    "positions.min_meetings": ESTIMATES,
    "positions.bootstrap_draws": ESTIMATES,
    "positions.period_years": "positions",
    "positions.min_axis_length": "positions",
    "positions.theme_sample": "position_themes",
    "positions.seed": CORPUS + " benchmark_correlations",
    "topics.*.enabled": "topics topic_sentences expert_positions benchmark_correlations",
    "topics.*.keywords": "topics topic_sentences positions",
    "topics.*.anchor_*": "topics",
    "topics.*.phrases_*": "positions",
    "topics.*.party_positions": ESTIMATES + " expert_positions",
    "validation.meeting_kinds": "validation_sample",
    "validation.*_year": "validation_sample",
    "validation.prior_comparisons": "coding_study",
    "regressions.*": "regression_results",
    "studies.*.enabled": "roll_call_votes study_results",
    "studies.*.outcomes.*": "roll_call_votes study_results",
    "studies.*.title": "",
    "studies.*": "study_results",
    "synthetic": "study_results",
    # These choose where work is done, or are defaults of other settings.
    **dict.fromkeys(("api.*", "ray.*", "database_memory_gb", "encoder.backend", "profile"), ""),
    # These take effect with --retrain.
    **dict.fromkeys(("sentiment.*", "fast_scorer.*", "positions.classifier.*"), ""),
    # Only steps that always run read these: anchor speeches and figures.
    **dict.fromkeys(("positions.llm.*", "topics.*.question", "topics.*.speeches_*"), ""),
    "validation.min_speeches": "",
}

STEPS_BY_TABLE = {
    "calendar_cabinets": "regression_results",
    "input_attributed_speeches": "roll_call_votes",
    "input_benchmark_rows": "benchmark_correlations",
    "input_benchmark_values": "benchmark_correlations",
    "input_candidacies": "study_results",
    "input_party_spells": ESTIMATES,
    "input_speech_texts": "positions",
    "input_study_names": "study_results",
    "input_topic_anchors": CORPUS,
    "input_topic_speeches": "positions",
    "legislator_terms": "positions study_results",
    "legislators": CORPUS + " study_results",
    "meetings": "study_results",
    "opinion_sentences": CORPUS,
    "parties": "positions",
    "speech_dictionary_scores": "coding_study",
    "speech_panel": "regression_results study_results",
    "speech_sentiment": "coding_study",
    "anchor_speeches": CORPUS,
    "outcome_overrides": "study_results",
    "position_meetings": "benchmark_correlations",
    "positions": "position_themes benchmark_correlations",
    "roll_call_votes": "study_results",
}


def list_setting_paths(value, path=()):
    is_table = isinstance(value, dict) and path[-1] != "party_positions"
    if not (isinstance(value, BaseModel) or is_table):
        return [path]
    children = dict(value).items()
    return [leaf for name, child in children for leaf in list_setting_paths(child, (*path, name))]


def change_setting(value, path, name=None):
    if path:
        update = {path[0]: change_setting(dict(value)[path[0]], path[1:], path[0])}
        return value | update if isinstance(value, dict) else value.model_copy(update=update)
    match value:
        case None if name == "database_memory_gb":
            return 1.0
        case bool():
            return not value
        case int() | float():
            return value + 1
        case date():
            return value + timedelta(days=1)
        case list() | tuple():
            return value[1:] if value else type(value)(["other"])
        case dict():
            return value | {"other": 0.5}
    return f"{value}/../encoder" if str(value).endswith("encoder") else "other"


def test_unchanged_home_runs_no_step(current_home):
    assert run_stubbed_steps(current_home) == set()


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
def test_each_setting_reruns_exactly_its_steps(current_home, monkeypatch):
    # No input changes here, and digesting them all for each setting would take minutes.
    monkeypatch.setattr(StepContext, "compute_input_digests", lambda _: [])
    run_stubbed_steps(current_home)
    actual, expected = {}, {}
    # The changes accumulate, so a topic or study is disabled last.
    for path in sorted(list_setting_paths(current_home.settings), key=lambda p: "enabled" in p):
        if (key := ".".join(path)).startswith("topics.nuclear"):
            continue  # It has the same declarations as topics.defence.
        pattern = next(pattern for pattern in STEPS_BY_SETTING if fnmatch(key, pattern))
        vars(current_home)["settings"] = change_setting(current_home.settings, path)
        actual[key] = run_stubbed_steps(current_home)
        expected[key] = set(STEPS_BY_SETTING[pattern].split())
    assert actual == expected


@pytest.mark.parametrize("name", MODEL_NAMES)
def test_each_dbt_model_reruns_exactly_its_steps(current_home, name):
    with duckdb.connect(current_home.build_database) as connection:
        connection.execute(f"insert into {name} from {name}")
    assert run_stubbed_steps(current_home) == set(STEPS_BY_TABLE.get(name, "").split())


@pytest.mark.parametrize("name", [n for n, d in DATASETS.items() if not isinstance(d, RowCache)])
def test_each_dataset_reruns_exactly_its_steps(current_home, name):
    DATASETS[name].write_part(current_home, "added", [{"topic": VALUES["topic"]}])
    assert run_stubbed_steps(current_home) == set(STEPS_BY_TABLE.get(name, "").split())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sentiment", SCORES),
        ("fast_sentiment", ""),
        ("sentence_type", "sentence_types " + CORPUS),
    ],
)
def test_each_model_reruns_exactly_its_steps(current_home, name, expected):
    set_model(current_home, name, f"{name}-2")
    assert run_stubbed_steps(current_home) == set(expected.split())


@pytest.mark.parametrize(
    ("path", "content", "expected"),
    [
        ("raw/dictionary/pn_ja.dic", b"second", "dictionary_matches dictionary_words"),
        ("raw/coding/main/answers/000001.json", b"[]", "coding_study"),
        (
            "models/scorer.json",
            b'{"scorer": "fast"}',
            "fast_speech_sentiment published_sentiment_model",
        ),
    ],
)
def test_each_file_reruns_exactly_its_steps(current_home, path, content, expected):
    files.write_bytes(current_home.root / path, content)
    assert run_stubbed_steps(current_home) == set(expected.split())


def test_edited_bundled_labels_rerun_positions(current_home, tmp_path, monkeypatch):
    step, labels = STEPS["positions"], LABELS_FILE.copy(tmp_path / "labels.csv")
    inputs = [FileInput(labels) if i == FileInput(LABELS_FILE) else i for i in step.inputs]
    monkeypatch.setitem(STEPS, "positions", replace(step, inputs=tuple(inputs)))
    assert run_stubbed_steps(current_home) == set()
    labels.write_bytes(labels.read_bytes()[:-20])
    assert run_stubbed_steps(current_home) == {"positions"}


@pytest.mark.parametrize("name", ["regression_results", "dictionary_matches"])
def test_new_code_version_reruns_only_its_step(current_home, name, monkeypatch):
    monkeypatch.setitem(STEPS, name, replace(STEPS[name], code_version=1000))
    assert run_stubbed_steps(current_home) == {name}


def test_changed_row_reruns_only_its_topic(current_home):
    with duckdb.connect(current_home.build_database) as connection:
        connection.execute("update opinion_sentences set meeting_id = 'other'")
    topics = []
    step = replace(STEPS["position_map"], compute=lambda c: topics.append(c.partition) or {})
    assert step.run(current_home).reused_count == 1
    assert topics == ["defence"]


def test_embeddings_follow_the_weights_unless_they_are_absent(current_home, monkeypatch):
    monkeypatch.setattr(pretrained, "get_weights_version", lambda _: None)
    assert run_stubbed_steps(current_home) == set()
    monkeypatch.setattr(pretrained, "get_weights_version", lambda _: "new weights")
    assert run_stubbed_steps(current_home) == {"sentence_embeddings", *CORPUS.split()}
