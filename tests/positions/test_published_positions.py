"""The published positions of the generated parliament, in a home with no sentence labels."""

import json
from datetime import date

import duckdb
import pandas as pd
import pytest

from python_assets.pipeline import STEPS
from python_assets.positions.as_of import positions_as_of
from python_assets.positions.datasets import POSITION_MEETINGS, POSITIONS
from python_assets.storage.home import Home
from python_assets.storage.schemas.status import ANALYSIS_STATUS, VALIDATION_METRICS
from tests.cli import run_kokkai


@pytest.fixture(scope="module")
def query(scored_home):
    with duckdb.connect(scored_home.warehouse, read_only=True) as connection:
        yield lambda sql: connection.sql(sql).df()


def test_positions_recover_true_positions_and_have_intervals(query, parliament):
    truth = pd.read_parquet(parliament.member_truth)
    actual = query("from positions").merge(truth, on=["name", "topic"], suffixes=("", "_true"))
    assert set(actual.method) == {"text", "combined"}
    for _, group in actual.groupby(["topic", "method"]):
        assert group.position.corr(group.position_true) > 0.6
    assert ((actual.ci_low < actual.position) & (actual.position < actual.ci_high)).all()
    assert (actual["rank"].isna() == actual.too_little_evidence).all()
    assert (actual.party_weight.notna() == (actual.method == "combined")).all()


def test_text_method_covers_every_legislator_who_used_a_keyword(query):
    missing_query = """
        select legislator_id from speeches where contains(text, '原発') and legislator_id notnull
        except select legislator_id from positions where topic = 'nuclear' and method = 'text'
    """
    assert query(missing_query).empty


def test_position_sentences_reference_their_speech(query):
    actual = query("""
        select top_sentences.legislator_id = speeches.legislator_id
            and top_sentences.url = speeches.url
            and contains(speeches.text, top_sentences.text) as is_match, method
        from position_sentences as top_sentences left join speeches using (speech_id)
    """)
    assert set(actual.method) == {"text", "combined"}
    assert actual.is_match.all()


def test_party_summaries_never_use_combined(query):
    assert query("select distinct method from party_positions").method.tolist() == ["text"]


def test_positions_as_of_a_future_date_equal_the_published_table(scored_home, query):
    columns = ["method", "legislator_id", "position"]
    published = query(f"select {', '.join(columns)} from positions where topic = 'defence'")
    as_of = positions_as_of(scored_home.root, "defence", date(2100, 1, 1))[columns]
    as_of = as_of.sort_values(columns, ignore_index=True)
    pd.testing.assert_frame_equal(as_of, published, check_dtype=False, atol=1e-5)


def test_positions_command_applies_as_of_date(scored_home, query):
    day = str(query("select median(speech_date)::date::varchar as day from speeches").day[0])
    command = "positions", "defence", "--format", "json", "--as-of"
    rows = json.loads(run_kokkai(scored_home.root, *command, day).stdout)
    assert max(row["last_spoken"] for row in rows) <= day
    assert 0 < len(rows) < len(query("from positions where topic = 'defence' and method = 'text'"))
    assert "later --as-of" in run_kokkai(scored_home.root, *command, "1900-01-01", ok=False).stderr


def test_step_recomputes_changed_topic_and_removes_disabled_topic(scored_copy, monkeypatch):
    assert STEPS["positions"].run(scored_copy).computed_count == 0
    monkeypatch.setenv("KOKKAI_TOPICS__DEFENCE__ENABLED", "false")
    monkeypatch.setenv("KOKKAI_TOPICS__NUCLEAR__PARTY_POSITIONS__LPD", "1")
    result = STEPS["positions"].run(Home.open(scored_copy.root))
    assert (result.computed_count, result.reused_count) == (1, 0)
    for dataset in (POSITIONS, POSITION_MEETINGS):
        assert set(dataset.read(scored_copy)["topic"].to_pylist()) == {"nuclear"}
    assert "defence" not in VALIDATION_METRICS.read(scored_copy)["subset"].to_pylist()
    reasons = ANALYSIS_STATUS.read(scored_copy).to_pandas().set_index("analysis").reason
    assert "names lpd" in reasons["positions nuclear party_positions"]
