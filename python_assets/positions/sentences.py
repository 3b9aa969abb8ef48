"""The row steps from speeches to embedded opinions: split, classify and embed."""

from functools import partial
from pathlib import Path
from typing import Any

from python_assets.core.hashing import hash_text
from python_assets.inference.encoder import Embedder, compute_embedder_id
from python_assets.inference.encoder_executor import create_encoder_executor
from python_assets.inference.pretrained import resolve_revision
from python_assets.inference.registry import get_current_model
from python_assets.japanese.text import split_sentences
from python_assets.positions.sentence_types.model import TypeClassifier
from python_assets.positions.sentence_types.training import SENTENCE_TYPE_MODEL, normalize_sentence
from python_assets.positions.topics import list_keywords
from python_assets.settings.encoder import EncoderSettings
from python_assets.steps.context import StepContext
from python_assets.steps.row_step import ComputeColumns, Executor, create_local_executor


def create_splitter(context: StepContext) -> Executor:
    keywords = list_keywords(context.settings)

    def compute(speeches: list[str]) -> dict[str, Any]:
        rows = [
            (index, *sentence)
            for index, speech in enumerate(speeches)
            for sentence in _find_keyword_sentences(speech, keywords) or [(None, None, None)]
        ]
        names = ("text_index", "sentence_order", "sentence_hash", "sentence")
        return dict(zip(names, zip(*rows, strict=True), strict=True))

    return create_local_executor(compute)


def _find_keyword_sentences(speech: str, keywords: list[str]) -> list[tuple[Any, ...]]:
    return [
        (order, hash_text(sentence), sentence)
        for order, sentence in enumerate(split_sentences(speech), start=1)
        if any(map(sentence.__contains__, keywords))
    ]


def get_classifier_id(context: StepContext) -> str | None:
    model = get_current_model(context.get_path(SENTENCE_TYPE_MODEL))
    return model.model_id if model else None


def create_classifier(context: StepContext) -> Executor:
    directory = context.get_path(SENTENCE_TYPE_MODEL) / str(get_classifier_id(context))
    return create_encoder_executor(_load_classifier, directory, context.settings)


def _load_classifier(directory: Path, settings: EncoderSettings) -> ComputeColumns:
    classifier = TypeClassifier(directory, settings)

    def compute(texts: list[str]) -> dict[str, Any]:
        probabilities = classifier.classify([normalize_sentence(text) for text in texts])
        labels = [classifier.labels[index] for index in probabilities.argmax(axis=1)]
        return {"label": labels, "probability": probabilities.max(axis=1)}

    return compute


def get_embedder_id(context: StepContext) -> str | None:
    """None if there is no opinion, so that such a home never needs the encoder."""
    if context.query("select 1 from opinion_sentences limit 1").empty:
        return None
    embedder_id = compute_embedder_id(context.settings.encoder)
    # A home that is copied to a machine without the weights keeps its embeddings.
    stored_ids = context.query("select model_id from sentence_embeddings limit 1")["model_id"]
    return next((stored for stored in stored_ids if stored.startswith(embedder_id)), embedder_id)


def create_embedder(context: StepContext) -> Executor:
    load = partial(_load_embedder, resolve_revision(context.settings.encoder.model))
    return create_encoder_executor(load, None, context.settings)


def _load_embedder(revision: str | None, _: None, settings: EncoderSettings) -> ComputeColumns:
    embedder = Embedder(settings, revision)
    return lambda texts: {"embedding": list(embedder.embed(texts))}
