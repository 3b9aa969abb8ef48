"""Saving a sentiment model, and loading it in another home with the same `model_id`."""

import re
import shutil
from pathlib import Path
from typing import Any

import msgspec

from python_assets.core import files, hashing
from python_assets.core.errors import UserError
from python_assets.inference import registry
from python_assets.sentiment.card import render_model_card
from python_assets.sentiment.scoring import SENTIMENT_MODEL, require_model
from python_assets.storage.home import Home

CARD_FILE = "card.json"
_MODEL_ID = re.compile(rf"{SENTIMENT_MODEL.name}-[0-9a-f]{{12}}")
_FILE_NAME = re.compile(r"\w[\w.-]*")
_HUB_NAME = re.compile(r"(?P<repo>\w[\w.-]*/\w[\w.-]*)(@(?P<revision>\S+))?")


class _Card(msgspec.Struct):
    """The fields that an imported card.json must have."""

    model_id: str
    sha256: dict[str, str]
    settings: dict[str, Any]
    source: str
    trained_at: str
    counts: list[dict[str, Any]]
    metrics: list[dict[str, Any]]


def save_model(home: Home, directory: Path) -> registry.SavedModel:
    """Copy the current model, with a README, into a new or empty directory."""
    model = require_model(home.root / SENTIMENT_MODEL.path)
    directory = directory.resolve()
    if directory.exists() and (directory.is_file() or any(directory.iterdir())):
        raise UserError(f"{directory} already exists. Specify a new or empty directory.")
    with files.write_atomically(directory) as staged:
        # copyfile omits the file modes: safetensors makes its file readable only by the owner.
        shutil.copytree(model.directory, staged, copy_function=shutil.copyfile)
        (staged / "README.md").write_text(render_model_card(model), encoding="utf-8")
    return model


def load_model(home: Home, source: str) -> registry.SavedModel:
    """Copy the model at `source`, a directory or a hub name, into `home` and make it current."""
    directory = Path(source) if Path(source).is_dir() else _download(source)
    card = _read_card(directory, source)
    for name, checksum in card.sha256.items():
        if not (path := directory / name).is_file() or hashing.hash_file_content(path) != checksum:
            raise UserError(f"{name} in {source} is missing or corrupt. Copy the model again.")
    with home.lock():
        if not (target := home.root / SENTIMENT_MODEL.path / card.model_id).exists():
            with files.write_atomically(target) as staged:
                staged.mkdir()
                for name in (CARD_FILE, *card.sha256):
                    shutil.copyfile(directory / name, staged / name)
        return registry.set_current_model(target.parent, card.model_id)


def _read_card(directory: Path, source: str) -> _Card:
    prefix = f"{source} is not a sentiment model from `kokkai model save`"
    try:
        card = msgspec.json.decode((directory / CARD_FILE).read_bytes(), type=_Card)
    except FileNotFoundError:
        raise UserError(f"{prefix}: it has no {CARD_FILE}.") from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise UserError(f"{prefix}: {CARD_FILE} is invalid ({error}).") from None
    # Both become paths in the home.
    if not (_MODEL_ID.fullmatch(card.model_id) and all(map(_FILE_NAME.fullmatch, card.sha256))):
        raise UserError(f"{prefix}: {CARD_FILE} has an invalid model ID or file name.")
    return card


def _download(source: str) -> Path:
    import httpx
    from huggingface_hub import hf_hub_download

    if not (name := _HUB_NAME.fullmatch(source)):
        raise UserError(f"{source} is neither a directory nor a hub name such as lab/sentiment.")
    try:
        # Validate the card first, so that a wrong name does not download a whole model.
        directory = Path(hf_hub_download(name["repo"], CARD_FILE, revision=name["revision"])).parent
        for file in _read_card(directory, source).sha256:
            hf_hub_download(name["repo"], file, revision=directory.name)
    except (OSError, ValueError, httpx.HTTPError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UserError(
            f"There is no directory {source}, and downloading it from the hub failed: {cause}"
        ) from None
    return directory
