"""Generated parliament -> `kokkai run` -> classifier, axes, map, themes, figures and benchmarks."""

import json
import math
import shutil
import tomllib

import pandas as pd
import pytest

from python_assets.core import files
from python_assets.ingestion.importer import import_paths
from python_assets.settings import write_settings
from python_assets.storage.home import Home
from python_assets.synthetic.members import ANCHORS
from python_assets.synthetic.phrases import PHRASES
from python_assets.warehouse import reader
from tests.cli import run_kokkai
from tests.positions.fake_llm import create_error_response, serve_fake_llm

pytestmark = pytest.mark.xdist_group("positions")

API_KEY = "sk-fictional-0123456789"
# A custom topic whose name is invalid as a file name, with anchor speeches from a language model.
CUSTOM_TOPIC = "原発/Power"
SPEECHES = {"for": "防衛力を強化すべきだと考えます。", "against": "軍拡は断じて認められません。"}
DATE = "2012-12-31"


def build_settings(llm_url):
    defence = {f"anchor_{side}": name for side, name in ANCHORS["defence"].items()}
    custom = {
        "keywords": ["再稼働"],
        "question": "原発の活用",
        "anchor_for": ANCHORS["nuclear"]["for"][:-1],
        "anchor_against": ANCHORS["nuclear"]["against"],
    }
    return {
        "topics": {
            "defence": defence
            | {f"speeches_{side}": [speech] for side, speech in SPEECHES.items()},
            "nuclear": {"enabled": False},
            CUSTOM_TOPIC: custom,
        },
        "positions": {
            "classifier": {"learning_rate": 0.003, "max_epochs": 2, "cross_validate": True},
            "llm": {"model": "writer", "base_url": llm_url, "speeches_per_side": 2},
            "min_sentences": 1,
            "min_meetings": 1,
        },
    }


def save_stance_encoder(source, directory):
    """Copy the random encoder at `source`, and make one dimension encode the stance on defence.

    A character that occurs in only one side's templates is shifted toward that side by 0.2, about
    the norm of a token's input embedding. In a purely random encoder, the noise between templates
    leaves `pair` too weak for any useful bound.
    """
    from transformers import BertModel

    model = BertModel.from_pretrained(source)
    in_favour, against = ("".join(PHRASES["defence"][side]) for side in ("for", "against"))
    shutil.copytree(source, directory)
    weights = model.embeddings.word_embeddings.weight.data
    for index, token in enumerate((directory / "vocab.txt").read_text().split("\n")[:-1]):
        weights[index, 0] += 0.2 * ((token[-1] in in_favour) - (token[-1] in against))
    model.save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def run(scored_home, parliament, tmp_path_factory):
    """Return the home, and the stderr of a run that got HTTP 401 and of a successful run."""
    directory = tmp_path_factory.mktemp("positions")
    home = Home.open(shutil.copytree(scored_home.root, directory / "home"))
    encoder = save_stance_encoder(home.settings.encoder.model, directory / "encoder")
    truth = pd.read_parquet(parliament.member_truth).query("topic == 'defence'")
    survey = truth[["name", "topic"]].assign(value=truth.position, date=DATE)
    survey = pd.concat([survey, survey.head(1).assign(name="何某")])
    survey.to_csv(directory / "survey.csv", index=False)
    (directory / "typo.csv").write_text(f"name,value,topic\n{truth.name.iloc[0]},1,defense\n")
    import_paths(home, [parliament.sentence_types, *sorted(directory.glob("*.csv"))])

    # Compiling UMAP takes a minute, and these few points take seconds without it.
    environment = {"OPENAI_API_KEY": API_KEY, "NUMBA_DISABLE_JIT": "1"}
    with serve_fake_llm() as service:
        settings = tomllib.loads(home.settings_file.read_text())
        settings["encoder"]["model"] = str(encoder)
        write_settings(home.settings_file, settings | build_settings(service.url))
        service.queued_responses = [create_error_response(401, API_KEY)]
        failed = run_kokkai(home.root, "run", ok=False, **environment)
        succeeded = run_kokkai(home.root, "run", **environment)
    return home, failed.stderr, succeeded.stderr


@pytest.fixture(scope="module")
def select(run):
    with reader.connect(run[0]) as connection:
        yield lambda query, *parameters: connection.execute(query, parameters).df()


def test_classifier_is_cross_validated_and_identifies_opinions(select):
    metrics = select("from validation_metrics where measure = 'sentence_type'")
    cross_validated = metrics[metrics.subset == "cross_validated"].set_index("metric")
    assert set(cross_validated.n) == {500}
    values = cross_validated.value
    assert values["accuracy"] > 0.9 > 0.5 > values["baseline_accuracy"]
    assert values["opinion_f1"] > 0.9


def test_pair_axis_spans_the_anchors_and_recovers_true_positions(select):
    positions = select("from positions where topic = 'defence' and method = 'pair'")
    positions = positions.set_index("name")
    anchor_positions = [positions.position[ANCHORS["defence"][side]] for side in ("against", "for")]
    assert anchor_positions == pytest.approx([0, 1], abs=1e-6)
    rows = select("from benchmark_correlations where benchmark = 'survey' and method = 'pair'")
    as_of, overall = rows.sort_values("as_of_date").itertuples()
    assert overall.n_legislators == len(positions) > as_of.n_legislators
    assert str(as_of.as_of_date.date()) == DATE
    # True positions have variance 0.09 (0.076 between blocs, and 0.12² within). Most speakers have
    # one speech of two stance sentences, whose rounding adds 1/24; the encoder may add as much
    # again. So rho = sqrt(0.09 / (0.09 + 2/24)) = 0.72, or 0.91 in Fisher's z, and 70 speakers give
    # a standard error of 0.137. The bound is two standard errors below the expected `ci_low`.
    assert overall.ci_low > math.tanh(0.91 - (1.96 + 2) * 0.137)


def test_every_method_is_compared_with_the_survey_and_the_experts(select):
    compared = select("from benchmark_correlations where topic = 'defence' and as_of_date is null")
    methods = set(select("from positions where topic = 'defence'").method)
    assert methods == {"pair", "generated", "text", "combined"}
    for benchmark in ("survey", "topic_settings"):
        assert set(compared.method[compared.benchmark == benchmark]) == methods
    survey = compared[compared.benchmark == "survey"]
    assert survey.within_party.notna().all()
    assert (survey.party_alone > 0.7).all()


def test_skipped_analyses_have_reasons_and_the_rest_is_published(run, select):
    reasons = select("from analysis_status").set_index("analysis").reason
    assert f"Did you mean {ANCHORS['nuclear']['for']}" in reasons[f"positions {CUSTOM_TOPIC} pair"]
    assert "There is no topic defense" in reasons["benchmark typo defense"]
    assert "何某" in set(select("from unmatched_benchmark_names").name)
    assert "unmatched_benchmark_names" in run[2]
    assert len(select("from positions where topic = ? and method = 'generated'", CUSTOM_TOPIC)) > 10
    anchors = select("from position_anchors where topic = ? and method = 'generated'", CUSTOM_TOPIC)
    assert anchors.author.tolist() == ["model-written (writer)"] * 2


def test_each_tercile_has_japanese_themes_with_an_example_from_its_members(select):
    themes = select("""
        select themes.tercile, words, example, positions.tercile as speaker_tercile
        from position_themes as themes
        join opinion_sentences as opinions
            on example_sentence_id = sentence_id and themes.topic = opinions.topic
        join positions on (positions.topic, positions.method, positions.legislator_id)
            = (themes.topic, themes.method, opinions.legislator_id)
        where themes.topic = 'defence'
    """)
    assert set(themes.tercile) == {1, 2, 3}
    assert (themes.tercile == themes.speaker_tercile).all()
    words = set(themes.words.explode())
    assert words & {"防衛費", "防衛力", "集団的自衛権", "抑止力"}
    assert all(len(word) > 1 and not word.isascii() for word in words)


def test_figures_match_published_tables_and_show_both_axes(run, select):
    figures = run[0].figures
    assert len(list(figures.glob("lupin_*_map.png"))) == 2

    umap_spec = json.loads((figures / "lupin_defence_map.vl.json").read_text())
    [line_layer] = [layer for layer in umap_spec["layer"] if layer["mark"]["type"] == "line"]
    endpoints = get_chart_rows(umap_spec, line_layer)
    anchors = select("from position_map where topic = 'defence' and anchor_method notnull")
    assert sorted(point["anchor_method"] for point in endpoints) == ["generated"] * 2 + ["pair"] * 2
    assert sorted(point["x"] for point in endpoints) == pytest.approx(sorted(anchors.x), abs=1e-3)

    boxes = json.loads((figures / "lupin_defence_parties.vl.json").read_text())
    pair = get_chart_rows(boxes, boxes["hconcat"][0])
    table = select("from party_positions where topic = 'defence' and method = 'pair'")
    medians = table.set_index("party")["median"]
    assert len(pair) >= 3
    assert [box["median"] for box in pair] == pytest.approx(
        [medians[box["party"]] for box in pair], abs=1e-3
    )


def get_chart_rows(spec, chart):
    return chart["data"].get("values") or spec["datasets"][chart["data"]["name"]]


def test_api_key_is_absent_from_messages_files_tables_and_dagster_events(run, select):
    home, failed, succeeded = run
    assert "rejected the API key" in failed
    assert API_KEY not in failed + succeeded
    stored = {file: file.read_bytes() for file in files.list_files(home.root)}
    assert [file for file, content in stored.items() if API_KEY.encode() in content] == []
    # Dagster's event log is uncompressed, so the search above would find the key there.
    assert any(
        b"rejected the API key" in content
        for file, content in stored.items()
        if file.is_relative_to(home.root / "dagster")
    )
    # Tables are compressed, so they are searched through queries.
    for table in ("build_info", "analysis_status", "position_anchors"):
        assert API_KEY not in select(f"from {table}").to_csv()
