"""Which weights are loaded, and what is requested from the hub."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import torch
from huggingface_hub import constants
from safetensors.torch import load_file, save_file

from python_assets.inference.encoder import compute_embedder_id
from python_assets.settings.encoder import EncoderSettings

OLD_COMMIT, NEW_COMMIT = "a" * 40, "b" * 40
HUB_MODEL = EncoderSettings(model="lab/encoder", window_tokens=64)
LOAD_SCRIPT = """
import sys
from python_assets.inference import encoder, pretrained

print(encoder.compute_embedder_id(encoder.EncoderSettings(model="lab/encoder", window_tokens=64)))
assert "torch" not in sys.modules
from transformers import modeling_utils

modeling_utils.auto_conversion = lambda *_, **__: print("conversion started")
pretrained.load_classifier("lab/encoder")
pretrained.load_sentence_encoder("lab/encoder")
"""


def test_embedder_id_follows_the_content_of_a_directory(tiny_settings, tmp_path):
    directory = shutil.copytree(tiny_settings["encoder"]["model"], tmp_path / "encoder")
    settings = EncoderSettings(model=str(directory), window_tokens=64)
    original_id, weights_path = compute_embedder_id(settings), directory / "model.safetensors"
    weights_path.touch()
    assert compute_embedder_id(settings) == original_id
    save_file({name: 2 * value for name, value in load_file(weights_path).items()}, weights_path)
    assert compute_embedder_id(settings) != original_id


def test_hub_model_stays_at_its_first_commit_and_is_not_converted(
    tiny_settings, tmp_path, monkeypatch
):
    repository = shutil.copytree(tiny_settings["encoder"]["model"], tmp_path / "repository")
    torch.save(load_file(repository / "model.safetensors"), repository / "pytorch_model.bin")
    (repository / "model.safetensors").unlink()
    request_paths = []

    class HubHandler(BaseHTTPRequestHandler):
        """Its main branch moves to NEW_COMMIT after the first request."""

        def do_HEAD(self):
            is_old = not request_paths or OLD_COMMIT in self.path
            commit = OLD_COMMIT if is_old else NEW_COMMIT
            request_paths.append(self.path)
            path, content = repository / self.path.split("/")[-1], b""
            if self.path == "/api/models/lab/encoder":
                content = json.dumps({"id": "lab/encoder", "sha": commit}).encode()
            elif path.is_file():
                content = path.read_bytes()
            self.send_response(200 if content else 404)
            self.send_header("X-Error-Code", "" if content else "EntryNotFound")
            self.send_header("X-Repo-Commit", commit)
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
            "DISABLE_SAFETENSORS_CONVERSION": "0",
        }
        # A new interpreter: the hub's client reads these variables on import.
        result = subprocess.run(
            [sys.executable, "-c", LOAD_SCRIPT],
            cwd=Path(__file__).parents[2],
            env=os.environ | variables,
            capture_output=True,
            text=True,
        )
        hub.shutdown()
    assert result.returncode == 0, result.stderr
    assert "conversion started" not in result.stdout
    assert f"/lab/encoder/resolve/{OLD_COMMIT}/pytorch_model.bin" in request_paths
    cache = tmp_path / "cache" / "models--lab--encoder"
    assert [path.name for path in (cache / "snapshots").iterdir()] == [OLD_COMMIT]

    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(cache.parent))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert compute_embedder_id(HUB_MODEL) == result.stdout.strip()
    (cache / "refs" / "main").write_text(NEW_COMMIT)
    assert compute_embedder_id(HUB_MODEL) != result.stdout.strip()


def test_embedder_id_is_available_offline_without_a_cached_model(tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert compute_embedder_id(HUB_MODEL).startswith("embedder-")
