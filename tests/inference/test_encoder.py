"""The optimized runtime against plain torch, on the real compact encoder."""

from random import Random

import numpy as np
import pytest

from python_assets.core.errors import UserError
from python_assets.inference.encoder import Embedder
from python_assets.inference.pretrained import load_classifier
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import PROFILES, EncoderSettings

COMPACT = EncoderSettings(model=PROFILES["compact"][0], window_tokens=128)
CLAUSES = [
    "港の予算は高く評価します",
    "説明が全く足りません",
    "大臣に伺います",
    "ＧＤＰは二％伸びた",
]
TEXTS = ["、".join(Random(n).choices(CLAUSES, k=1 + n % 9)) + "。" for n in range(40)]


@pytest.fixture(scope="module")
def embedder():
    return Embedder(COMPACT)


def test_embeddings_match_sentence_transformers(embedder):
    from sentence_transformers import SentenceTransformer

    expected = SentenceTransformer(COMPACT.model, device="cpu").encode(TEXTS)
    actual = embedder.embed(TEXTS)
    norms = np.linalg.norm(actual, axis=1) * np.linalg.norm(expected, axis=1)
    assert ((actual * expected).sum(axis=1) / norms).min() > 0.999


def test_embedding_is_independent_of_its_batch(embedder):
    if not embedder.backend.description.startswith("OpenVINO"):
        pytest.skip("GPU kernels vary with the batch")
    assert np.array_equal(embedder.embed(TEXTS)[::7], embedder.embed(TEXTS[::7]))


def test_windows_cover_a_long_text_within_window_tokens(tiny_settings):
    tokenizer, _ = load_classifier(tiny_settings["encoder"]["model"])
    text = "".join(TEXTS)
    windows = Windows(tokenizer, ["", text], 32)
    segments = [tokens[1:-1] for tokens in windows.tokens[1:]]
    assert [token for segment in segments for token in segment] == tokenizer(text)["input_ids"][
        1:-1
    ]
    assert {len(tokens) for tokens in windows.tokens[1:]} <= {31, 32}


def test_load_classifier_rejects_a_directory_without_a_model(tmp_path):
    with pytest.raises(UserError, match=r"Cannot load the model .*encoder\.model"):
        load_classifier(str(tmp_path))


def test_encoder_that_is_not_mean_pooled_is_exported_and_matches_torch(tiny_settings, tmp_path):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(tiny_settings["encoder"]["model"], device="cpu")
    model[1].pooling_mode = "cls"
    model.save(str(tmp_path))
    settings = EncoderSettings(
        model=str(tmp_path), window_tokens=128, backend="openvino", precision="fp32"
    )
    np.testing.assert_allclose(Embedder(settings).embed(TEXTS), model.encode(TEXTS), atol=1e-4)
