"""Saving a model, and loading it in another home from a directory or the hub."""

import hashlib
import json
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from python_assets.core.errors import UserError
from python_assets.inference.registry import get_current_model
from python_assets.pipeline import STEPS
from python_assets.sentiment import training
from python_assets.sentiment.explanation import MAX_SEGMENTS, explain_score
from python_assets.sentiment.model_transfer import load_model, save_model
from python_assets.sentiment.scorers import load_scorer
from python_assets.sentiment.scoring import SENTIMENT_MODEL
from python_assets.storage.schemas.status import CURRENT_MODELS
from tests.cli import COMMAND, build_environment, run_kokkai

PRAISE, BLAME = "この年金政策を高く評価します。", "この医療制度は断じて容認できません。"


@pytest.fixture(scope="module")
def scorer(scored_home):
    return load_scorer(scored_home)


@pytest.fixture
def model_directory(scored_home, tmp_path):
    save_model(scored_home, tmp_path / "export")
    return tmp_path / "export"


def test_load_model_preserves_model_id_and_scores(
    scored_home, scorer, model_directory, home, monkeypatch
):
    original = get_current_model(scored_home.root / SENTIMENT_MODEL.path)
    load_model(home, str(model_directory))
    assert load_scorer(home).score([PRAISE, BLAME]) == scorer.score([PRAISE, BLAME])
    monkeypatch.setattr(training, "warn_if_slow", lambda _: None)  # it needs the dbt models
    result = STEPS["sentiment_model"].run(home)
    assert result.artifacts[SENTIMENT_MODEL].model_id == original.model_id
    assert CURRENT_MODELS.read(home)["model_id"].to_pylist() == [original.model_id]
    card = (model_directory / "README.md").read_text()
    for expected in (original.model_id, "closing debates", "| test_middle |", "## Limits"):
        assert expected in card


def test_load_model_rejects_missing_or_corrupt_files(scored_home, model_directory, home, tmp_path):
    with pytest.raises(UserError, match="new or empty directory"):
        save_model(scored_home, model_directory)
    with pytest.raises(UserError, match="no sentiment model yet"):
        save_model(home, tmp_path / "other")
    with pytest.raises(UserError, match="neither a directory nor a hub name"):
        load_model(home, str(tmp_path / "absent"))
    with pytest.raises(UserError, match=r"has no card\.json"):
        load_model(home, str(tmp_path))
    (model_directory / "model.safetensors").write_bytes(b"truncated")
    with pytest.raises(UserError, match=r"model\.safetensors .* corrupt"):
        load_model(home, str(model_directory))
    card = json.loads((model_directory / "card.json").read_text())
    (model_directory / "card.json").write_text(json.dumps(card | {"model_id": "../elsewhere"}))
    with pytest.raises(UserError, match="invalid model ID"):
        load_model(home, str(model_directory))
    assert get_current_model(home.root / SENTIMENT_MODEL.path) is None


def test_load_model_downloads_from_the_hub(scored_home, home, tmp_path):
    run_kokkai(scored_home.root, "model", "save", tmp_path / "export")

    class HubHandler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            if not self.path.startswith("/lab/diet/resolve/"):
                return self.send_error(404)
            content = (tmp_path / "export" / self.path.split("/")[-1]).read_bytes()
            self.send_response(200)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", hashlib.sha256(content).hexdigest())
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)

        do_GET = do_HEAD

    with ThreadingHTTPServer(("127.0.0.1", 0), HubHandler) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        variables = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HUB_CACHE": str(tmp_path / "cache"),
            "HF_HUB_OFFLINE": "0",
        }
        # New interpreters, not forks: the hub's client reads these variables when it is imported.
        failure, success = (
            subprocess.run(
                [*COMMAND, "model", "load", name],
                env=build_environment(home.root, **variables),
                capture_output=True,
                text=True,
            )
            for name in ("lab/typo", "lab/diet@v1")
        )
        hub.shutdown()
    assert failure.stderr.startswith("Error: There is no directory lab/typo, and downloading it")
    assert success.returncode == 0, success.stderr
    shutil.rmtree(tmp_path / "cache")
    loaded = get_current_model(home.root / SENTIMENT_MODEL.path)
    assert loaded.card == get_current_model(scored_home.root / SENTIMENT_MODEL.path).card
    assert (loaded.directory / "model.safetensors").is_file()


def test_explain_returns_leave_one_out_effects(scorer):
    both, praise, blame = scorer.score([PRAISE + BLAME, PRAISE, BLAME])
    assert explain_score(scorer, f"{PRAISE}（拍手）{BLAME}") == [
        {"text": PRAISE, "effect": pytest.approx(both - blame)},
        {"text": BLAME, "effect": pytest.approx(both - praise)},
    ]
    assert praise > both > blame
    assert explain_score(scorer, PRAISE) == [{"text": PRAISE, "effect": None}]
    effects = explain_score(scorer, PRAISE * 70)
    assert len(effects) == MAX_SEGMENTS
    assert "".join(effect["text"] for effect in effects).count(PRAISE) == 70
