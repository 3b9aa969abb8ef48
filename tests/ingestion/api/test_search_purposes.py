"""A search hit serves only the searches that fetched it."""

from datetime import date

import msgspec
import pytest

from python_assets.analyses.regressions.results import PANEL
from python_assets.analyses.steps import VALIDATION_SAMPLE_STEP
from python_assets.core import files
from python_assets.ingestion.api.download_state import read_download_state, write_download_state
from python_assets.ingestion.api.fetch import (
    find_missing_debate_searches,
    get_topic_searches,
    select_debate_searches,
)
from python_assets.ingestion.importer import import_paths
from python_assets.migrations import migrate_home
from python_assets.pipeline import STEPS
from python_assets.report.contents.members import create_temporary_tables
from python_assets.sentiment.datasets import SPEECH_SENTIMENT
from python_assets.sentiment.samples import build_sample_query
from python_assets.storage import publication_state
from python_assets.storage.initialization import create_home
from python_assets.storage.schemas.downloads import FETCHED_SEARCHES
from python_assets.storage.schemas.minutes import MINUTES
from python_assets.warehouse import build_database
from python_assets.warehouse.dbt_build import build_models
from tests.ingestion.api.fake_minutes import create_meeting_record
from tests.ingestion.api.fake_service import FakeService
from tests.ingestion.api.helpers import fetch_searches, fetch_sessions, list_batches

BROAD_SEARCHES = ["代表 賛成", "代表 反対"]
DEBATE = "私は、会派を代表して、本案に賛成の討論を行います。"
# Only the debates and the topic `defence` are searched for. 原発 is a keyword of `nuclear`.
TEXTS = {
    "debate_hit": DEBATE + "原発は必要です。",
    "topic_hit": "防衛と原発について伺います。",
    "topic_hit_debate": "本案に反対の討論を行います。防衛には問題があります。",
    "both_hits": DEBATE + "防衛は重要です。",
    "unrecorded_hit": "灯台と原発について伺います。",
    "imported": DEBATE + "自衛隊と原発は重要です。",
    "fetched": "自衛隊と原発の予算について伺います。",
}
ORDINARY = {"imported", "fetched"}
TOPIC_HITS = {"topic_hit", "topic_hit_debate", "both_hits"}
PARTIAL_MEETING = create_meeting_record(204, date(2021, 3, 1), 1, list(TEXTS.values())[:-1])
WHOLE_MEETING = create_meeting_record(201, date(2020, 3, 2), 2, [TEXTS["fetched"]])
SPEECHES = dict(
    zip(TEXTS, PARTIAL_MEETING["speechRecord"][1:] + WHOLE_MEETING["speechRecord"][1:], strict=True)
)
NAMES = {speech["speechID"]: name for name, speech in SPEECHES.items()}


@pytest.fixture(scope="module")
def built_home(tmp_path_factory):
    directory = tmp_path_factory.mktemp("purposes")
    with FakeService([PARTIAL_MEETING, WHOLE_MEETING]) as service:
        home = create_home(directory / "home", api={"url": service.url, "pause_seconds": 0})
        fetch_searches(home, *BROAD_SEARCHES, *get_topic_searches(home, ["defence"]), "灯台")
        fetch_sessions(home, "201")
    response = {"meetingRecord": [PARTIAL_MEETING | {"speechRecord": [SPEECHES["imported"]]}]}
    (directory / "saved.json").write_bytes(msgspec.json.encode(response))
    import_paths(home, [directory / "saved.json"])
    state = read_download_state(home)
    del state.search_months["灯台"]
    write_download_state(home, state)
    # Format 1 has the same raw files and download state, and no dataset of searches.
    files.remove_path(FETCHED_SEARCHES.get_directory(home))
    files.write_json(home.format_file, {"format_version": 1})
    assert migrate_home(home)

    scores = [
        {"text_hash": text_hash, "score": 50.0, "model_id": "model", "cache_key": "key"}
        for text_hash in set(MINUTES.read(home)["text_hash"].to_pylist())
    ]
    SPEECH_SENTIMENT.write_part(home, "scores", scores, "key")
    SPEECH_SENTIMENT.set_current_key(home, "key")
    STEPS["topics"].run(home)
    VALIDATION_SAMPLE_STEP.run(home)
    inputs = ("topic_speeches", "training_debates", "speeches_to_score", "validation_speeches")
    marts = ("speeches", "speech_panel", "legislators")
    build_models(home, *marts, *(f"input_{name}" for name in inputs))
    return home


@pytest.fixture
def connection(built_home):
    with build_database.connect(built_home) as connection:
        yield connection


def read_names(connection, source):
    return {NAMES[key] for (key,) in connection.sql(f"select speech_id from {source}").fetchall()}


def test_panel_has_topic_hits_with_origin_and_no_debate_hits(connection):
    assert read_names(connection, "speeches") == set(TEXTS)
    origins = connection.sql("select speech_id, origin from speech_panel").fetchall()
    expected = dict.fromkeys(TOPIC_HITS, "search") | {name: name for name in ORDINARY}
    assert {NAMES[key]: origin for key, origin in origins} == expected
    scored = "input_attributed_speeches semi join input_speeches_to_score using (text_hash)"
    assert read_names(connection, scored) == set(expected)


def test_training_debates_exclude_topic_hits(connection):
    expected = {"debate_hit", "both_hits", "imported"}
    assert read_names(connection, "input_training_debates") == expected
    assert read_names(connection, "debates") == expected
    assert "topic_hit_debate" in read_names(connection, "speech_panel where is_debate")


def test_topic_has_only_its_own_hits(connection):
    speeches = "input_topic_speeches where topic ="
    assert read_names(connection, f"{speeches} 'defence'") == ORDINARY | TOPIC_HITS
    assert read_names(connection, f"{speeches} 'nuclear'") == ORDINARY


def test_default_analyses_exclude_search_hits(connection):
    assert read_names(connection, "input_validation_speeches") == ORDINARY
    connection.execute("""
        set variable meeting_kinds = ['standing'];
        set variable first_year = 1955;
        set variable last_year = 2021;
    """)
    assert read_names(connection, f"speech_panel where {PANEL.where}") == ORDINARY
    sample = f"input_attributed_speeches semi join ({build_sample_query(2)}) using (text_hash)"
    assert read_names(connection, sample) == ORDINARY
    create_temporary_tables(connection)
    assert read_names(connection, "extremes") == {"fetched"}  # the imported speech is a debate


def test_hit_of_unrecorded_search_is_counted_in_warning(built_home):
    outcomes = build_models(built_home, "int_search_hits").outcomes
    [message] = [o["message"] for key, o in outcomes.items() if "hits_have_a_purpose" in key]
    assert f"1 speeches, such as {SPEECHES['unrecorded_hit']['speechID']}" in message


def test_search_that_stores_nothing_outdates_publication(home):
    fetch_searches(home, "防衛 予算")
    batches = list_batches(home)
    publication_state.record_publication(home, publication_state.hash_inputs(home), analysed=True)
    fetch_searches(home, "防衛")
    assert list_batches(home) == batches and not publication_state.is_published(home)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["代表 賛成 討論", "代表 反対 討論"]),
        ({"sentiment": {"method": "paper"}}, BROAD_SEARCHES),
        ({"sentiment": {"method": "paper"}, "api": {"debate_searches": ["討論"]}}, ["討論"]),
    ],
)
def test_debate_searches_depend_on_method(tmp_path, settings, expected):
    assert find_missing_debate_searches(create_home(tmp_path / "home", **settings)) == expected


def test_subscribed_broad_searches_replace_narrow_ones(built_home):
    assert select_debate_searches(built_home) == BROAD_SEARCHES
    assert find_missing_debate_searches(built_home) == []
