"""Reduced precision is used only where a sample agrees with fp32."""

from random import Random

import numpy as np
import pytest
import torch
from scipy.special import expit
from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

from python_assets.inference import int8
from python_assets.inference.backends import TorchBackend, uses_int8
from python_assets.inference.calibration import calibrate
from python_assets.inference.encoder import Classifier
from python_assets.inference.heads import Logits
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings
from python_assets.synthetic import speech_generator

AUTO = EncoderSettings(model="unused", window_tokens=128)
FP32 = AUTO.model_copy(update={"backend": "torch", "precision": "fp32"})
TEXTS = [speech_generator.generate_answer(Random(seed), 2) for seed in range(260)]
CALIBRATION, VALIDATION, UNSEEN = TEXTS[:50], TEXTS[50:160], TEXTS[160:]

needs_vnni = pytest.mark.skipif(not uses_int8(AUTO), reason="needs a CPU with VNNI and no GPU")


def save_classifier(directory, logit_scale):
    """A random model, wide enough for int8, with scores on both sides of 50."""
    # Not the tiny BERT's vocabulary, which changes with the source and would change the weights.
    characters = sorted(set("".join(TEXTS)))
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *characters, *(f"##{c}" for c in characters)]
    tokenizer = BertTokenizer({token: i for i, token in enumerate(tokens)}, do_lower_case=False)
    config = BertConfig(vocab_size=len(tokenizer), num_hidden_layers=3, num_attention_heads=2)
    config.update({"hidden_size": 128, "intermediate_size": 384})
    config.update({"window_tokens": 128, "initializer_range": 0.05})
    torch.manual_seed(0)
    model = BertForSequenceClassification(config).eval()
    logits = TorchBackend(Logits(model), "cpu").run(Windows(tokenizer, CALIBRATION, 128))
    with torch.no_grad():
        model.classifier.weight *= logit_scale
        model.classifier.bias -= torch.from_numpy(logit_scale * logits.mean(axis=0))
    model.save_pretrained(directory)
    tokenizer.save_pretrained(directory)


def to_scores(logits):
    return 100 * expit(logits[:, 1] - logits[:, 0])


@needs_vnni
def test_int8_scores_match_fp32_on_unseen_texts_in_any_batch(tmp_path):
    save_classifier(tmp_path, logit_scale=1)
    assert calibrate(tmp_path, CALIBRATION, VALIDATION, to_scores, AUTO)["blocks"] == 3
    quantized = Classifier(tmp_path, AUTO)
    assert quantized.backend.precision == "int8"
    expected = to_scores(Classifier(tmp_path, FP32).compute_logits(UNSEEN))
    actual = to_scores(quantized.compute_logits(UNSEEN))
    assert 0 < np.abs(actual - expected).max() < min(1, expected.std() / 2)
    assert np.array_equal(to_scores(quantized.compute_logits(UNSEEN[::7])), actual[::7])
    half = AUTO.model_copy(update={"precision": "half"})
    assert Classifier(tmp_path, half).backend.precision != "int8"


@needs_vnni
def test_classifier_falls_back_to_fp32_when_errors_exceed_tolerance(tmp_path):
    save_classifier(tmp_path, logit_scale=60)
    assert calibrate(tmp_path, CALIBRATION, VALIDATION, to_scores, AUTO) is None
    expected = to_scores(Classifier(tmp_path, FP32).compute_logits(UNSEEN))
    classifier = Classifier(tmp_path, AUTO)
    assert to_scores(classifier.compute_logits(UNSEEN)) == pytest.approx(expected, abs=0.01)
    assert classifier.backend.precision == "fp32"


def test_quantize_linear_reduces_error_by_duplicating_an_outlier_channel(monkeypatch):
    rng = np.random.default_rng(0)
    inputs, weights = rng.exponential(0.3, (500, 480)), rng.normal(0, 1, (16, 480))
    inputs[::50, 7] *= 150
    stats = int8.Range(inputs.min(axis=0), inputs.max(axis=0), inputs.mean(axis=0))

    def measure_error():
        layer = int8.quantize_linear(weights, np.ones(16), stats, after_gelu=True)
        levels = ((inputs[:, layer.channels] - layer.low) / layer.step).round().clip(0, 255)
        outputs = levels @ (layer.weights * layer.scales).T + layer.bias
        return (outputs - inputs @ weights.T - 1).std()

    with_copies = measure_error()
    monkeypatch.setattr(int8, "DUPLICATED_SHARE", 0)
    assert with_copies < measure_error() / 3
