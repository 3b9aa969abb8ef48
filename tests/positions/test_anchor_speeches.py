"""Anchor speeches through the real openai client, against a fake service."""

import traceback

import pytest

from python_assets.core import files
from python_assets.core.errors import UserError
from python_assets.pipeline import STEPS
from python_assets.positions.datasets import ANCHOR_SPEECHES
from python_assets.storage.home import Home
from python_assets.storage.initialization import create_home
from tests.positions.fake_llm import create_completion, create_error_response, serve_fake_llm

API_KEY = "sk-fictional-0123456789"
DISABLED = {"enabled": False}
PORT_TOPIC = {"keywords": ["港"], "question": "港の拡張"}


@pytest.fixture
def service(monkeypatch):
    with serve_fake_llm() as server:
        monkeypatch.setenv("OPENAI_API_KEY", API_KEY)
        # The client's default URL, so that no test can reach the real service by mistake.
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


@pytest.fixture
def make_home(tmp_path, service):
    def make(topics=None, **llm):
        llm = {"model": "writer", "base_url": service.url, "speeches_per_side": 2} | llm
        topics = topics or {"defence": DISABLED, "nuclear": DISABLED, "port": PORT_TOPIC}
        llm = {key: value for key, value in llm.items() if value is not None}
        return create_home(tmp_path / "home", topics=topics, positions={"llm": llm})

    return make


def run_step(home):
    STEPS["anchor_speeches"].run(home)
    return ANCHOR_SPEECHES.read(home).to_pandas()


def get_error_message(home):
    with pytest.raises(UserError) as caught:
        STEPS["anchor_speeches"].run(home)
    # Dagster stores the whole chain of causes.
    assert API_KEY not in "".join(traceback.format_exception(caught.value))
    assert caught.value.__context__ is None
    return str(caught.value)


def test_replies_are_cached_with_their_prompt_and_requested_once(make_home, service, monkeypatch):
    home = make_home()
    first = run_step(home)
    assert first.side.tolist() == ["against", "against", "for", "for"]
    assert first.text.is_unique
    assert first.text.str.contains("進める").tolist() == [False, False, True, True]
    assert set(first.author) == {"model-written (writer)"}
    assert {(r["path"], r["model"], r["key"]) for r in service.requests} == {
        ("/v1/chat/completions", "writer", f"Bearer {API_KEY}")
    }
    cached = [files.read_json(file) for file in files.list_files(home.raw / "anchor_speeches")]
    assert sum("「港の拡張」に賛成" in entry["prompt"] for entry in cached) == 2

    monkeypatch.delenv("OPENAI_API_KEY")
    assert run_step(home).text.tolist() == first.text.tolist()
    assert len(service.requests) == 4

    monkeypatch.setenv("KOKKAI_POSITIONS__LLM__MODEL", "another")
    assert set(run_step(Home.open(home.root)).text).isdisjoint(first.text)


def test_built_in_speeches_are_used_without_a_model_even_if_a_key_is_set(make_home, service):
    rows = run_step(make_home({"port": PORT_TOPIC}, model=None))
    assert rows.groupby("topic").size().to_dict() == {"defence": 10, "nuclear": 10}
    assert set(rows.author) == {"model-written (built in)"}
    assert service.requests == []


def test_model_replaces_built_in_speeches_but_not_custom_speeches(make_home):
    rows = run_step(
        make_home({"defence": DISABLED, "nuclear": {"speeches_for": ["動かすべきだ。"]}})
    )
    assert rows.groupby("side").author.agg(set).to_dict() == {
        "against": {"model-written (writer)"},
        "for": {"user"},
    }


def test_missing_api_key_fails_before_any_request(make_home, service, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    assert "no API key. Set OPENAI_API_KEY" in get_error_message(make_home(base_url=None))
    assert service.requests == []


def test_malformed_api_key_is_rejected_without_being_printed(make_home, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{API_KEY}\nX")
    assert "Set it again" in get_error_message(make_home())


@pytest.mark.parametrize(
    ("response", "message"),
    [
        (create_error_response(401, API_KEY), "rejected the API key"),
        (create_error_response(404, API_KEY), "HTTP 404"),
        (create_error_response(429, API_KEY), "rate limit"),
        (create_error_response(503, API_KEY), "Run again later"),
        ((200, f"<html>{API_KEY}</html>"), "not a chat completion"),
        ((200, {"choices": []}), "not a chat completion"),
        (create_completion(None, refusal="No."), "was refused"),
        (create_completion("", "content_filter"), "was refused"),
        (create_completion("一。二。三。四", "length"), "truncated"),
        (create_completion("I can't.\nIt is political.\nAsk again."), "probably a refusal"),
        (create_completion("申し訳ありません。書けません。他にありますか。"), "probably a refusal"),
    ],
)
def test_invalid_response_raises_user_error_and_is_not_cached(
    make_home, service, response, message
):
    home = make_home(max_retries=0)
    service.queued_responses = [response]
    assert message in get_error_message(home)
    assert files.list_files(home.raw) == []


def test_rate_limit_is_retried_and_the_next_run_resumes(make_home, service):
    home = make_home(max_retries=1)
    rate_limit = create_error_response(429, API_KEY)
    success = create_completion("<think>案。</think>一つ。二つ。三つ。")
    service.queued_responses = [rate_limit, success, rate_limit, rate_limit]
    assert "earlier replies are cached" in get_error_message(home)
    assert run_step(home).text[0] == "一つ。二つ。三つ。"
    assert len(service.requests) == 4 + 3


def test_connection_failure_raises_user_error(make_home, service):
    home = make_home(max_retries=0)
    service.shutdown()
    service.server_close()
    assert "did not respond" in get_error_message(home)


def test_base_url_rejects_credentials_without_printing_them(make_home, service):
    home = make_home(base_url=service.url.replace("//", f"//me:{API_KEY}@"))
    with pytest.raises(UserError, match="api_key_variable") as caught:
        STEPS["anchor_speeches"].run(home)
    assert API_KEY not in str(caught.value)
