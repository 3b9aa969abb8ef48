"""Loading tokenizers and weights. A `source` is a hub name or a local directory."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from python_assets.core import files, hashing
from python_assets.core.errors import UserError


def load_classifier(source: str, **config: Any) -> tuple[Any, Any]:
    """The tokenizer and the model. With `id2label`, the encoder gets a new classification head."""
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    revision = resolve_revision(source)
    with _translate_load_errors(source):
        tokenizer = AutoTokenizer.from_pretrained(source, revision=revision)
        model = AutoModelForSequenceClassification.from_pretrained(
            source, revision=revision, **config
        )
    return tokenizer, model.float().eval()


def load_sentence_encoder(source: str, revision: str | None = None) -> tuple[Any, Any]:
    """The tokenizer and the model, with its published pooling, or else mean pooling."""
    from sentence_transformers import SentenceTransformer

    revision = revision or resolve_revision(source)
    with _translate_load_errors(source):
        model = SentenceTransformer(source, device="cpu", revision=revision)
    return model.tokenizer, model.float().eval()


def resolve_revision(source: str) -> str | None:
    """The hub commit that the loaders use: the cached one, or else the hub's latest.

    None for a directory, and for a model that is neither cached nor reachable.
    """
    from huggingface_hub import constants

    if Path(source).is_dir():
        return None
    # The cache's documented layout. Importing the hub's client to read it takes half a second.
    ref_path = Path(constants.HF_HUB_CACHE, f"models--{source.replace('/', '--')}", "refs", "main")
    if ref_path.is_file():
        return ref_path.read_text(encoding="utf-8").strip()
    from huggingface_hub import HfApi

    try:
        return HfApi().resolve_revision(source).resolved
    except Exception:  # A run may not need the model. If it does, loading reports the cause.
        return None


def get_weights_version(source: str) -> str | None:
    """The hub commit, or a digest of the directory's content."""
    if (directory := Path(source)).is_dir():
        return _hash_directory(directory, hashing.hash_file_metadata(directory))
    return resolve_revision(source)


@cache
def _hash_directory(directory: Path, metadata_digest: str) -> str:
    """`metadata_digest` is only a cache key: the content is read again when it changes."""
    names = {path: path.relative_to(directory).as_posix() for path in files.list_files(directory)}
    return hashing.compute_digest({name: hashing.hash_file_content(p) for p, name in names.items()})


@contextmanager
def _translate_load_errors(source: str) -> Iterator[None]:
    from transformers.utils import logging

    # The load report would warn that the new head is untrained, which is expected.
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    except (OSError, ValueError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UserError(
            f"Cannot load the model {source}: {cause} Check the network, or set `encoder.model` "
            "in kokkai.toml to another hub name or a local directory."
        ) from error
