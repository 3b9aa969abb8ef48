"""Early stopping, gradient accumulation and resuming, on the tiny BERT."""

from functools import partial
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from python_assets.inference import registry, trainer
from python_assets.inference.checkpoints import get_checkpoint_directory
from python_assets.inference.encoder import Classifier
from python_assets.inference.fine_tuning import Examples, fine_tune
from python_assets.inference.pretrained import load_classifier
from python_assets.inference.trainer import Trainer
from python_assets.inference.windows import Windows
from python_assets.settings.encoder import EncoderSettings, TrainingSettings

CLAUSES = [
    "港の予算は高く評価します",
    "説明が全く足りません",
    "大臣に伺います",
    "ＧＤＰは二％伸びた",
]
TEXTS = ["、".join(Random(n).choices(CLAUSES, k=1 + n % 9)) + "。" for n in range(40)]
TRAIN = Examples(TEXTS, ["a" if "評価" in text else "b" for text in TEXTS])
# The labels are inverted, so that dev loss soon stops improving.
DEV = Examples(TEXTS, ["b" if label == "a" else "a" for label in TRAIN.labels])
TRAINING = TrainingSettings(learning_rate=0.003, batch_size=4, max_epochs=30)


@pytest.fixture
def encoder(tiny_settings):
    return EncoderSettings(**tiny_settings["encoder"], backend="openvino")


@pytest.fixture
def epochs(monkeypatch):
    """Records the `finished` epochs, and interrupts the one numbered `interrupt_at` once."""
    spy, train_epoch = SimpleNamespace(finished=[], interrupt_at=None), Trainer.train_epoch

    def record_epoch(self, description):
        train_epoch(self, description)
        if (number := int(description.split()[-1])) == spy.interrupt_at:
            spy.interrupt_at = None
            raise KeyboardInterrupt
        spy.finished.append(number)

    monkeypatch.setattr(Trainer, "train_epoch", record_epoch)
    return spy


def test_fine_tune_stops_early_and_saves_the_best_epoch_for_each_backend(encoder, tmp_path):
    directory = tmp_path / "model"
    losses = fine_tune(TRAIN, DEV, directory, encoder, TRAINING)
    assert len(losses) == np.argmin(losses) + 1 + TRAINING.patience

    fp32 = encoder.model_copy(update={"backend": "torch", "precision": "fp32"})
    expected = Classifier(directory, fp32).classify(TEXTS)
    targets = [["a", "b"].index(label) for label in DEV.labels]
    saved_loss = -np.log(expected[range(len(TEXTS)), targets]).mean()
    assert saved_loss == pytest.approx(min(losses), abs=0.01)
    assert np.abs(Classifier(directory, encoder).classify(TEXTS) - expected).max() < 0.01


def test_micro_batches_give_the_gradients_of_one_batch(encoder, monkeypatch):
    encoder = encoder.model_copy(update={"precision": "fp32"})
    tokenizer, model = load_classifier(encoder.model)
    windows, targets = Windows(tokenizer, TEXTS, 128), torch.arange(len(TEXTS)) % 2
    batch_sizes = []
    model.classifier.register_forward_hook(lambda _, __, logits: batch_sizes.append(len(logits)))

    def compute_gradients():
        model.zero_grad()
        Trainer(model, windows, targets, encoder, TRAINING, 1).accumulate_gradients(range(16))
        return {name: p.grad for name, p in model.named_parameters() if p.requires_grad}

    expected = compute_gradients()
    width = max(map(windows.get_padded_width, range(16)))
    five_windows = 5 * trainer.estimate_activation_bytes(model.config, width)
    monkeypatch.setattr(trainer, "MAX_ACTIVATION_BYTES", five_windows)
    torch.testing.assert_close(compute_gradients(), expected, rtol=1e-4, atol=1e-7)
    assert batch_sizes == [16, 5, 5, 5, 1]


@pytest.mark.parametrize(("hidden_size", "width", "expected"), [(384, 128, 16), (768, 512, 1)])
def test_micro_batch_fits_16_compact_windows_or_one_of_bert_base(hidden_size, width, expected):
    config = SimpleNamespace(hidden_size=hidden_size, num_hidden_layers=12, num_attention_heads=12)
    window_bytes = trainer.estimate_activation_bytes(config, width)
    assert trainer.MAX_ACTIVATION_BYTES // window_bytes == expected


# With DEV the best epoch precedes the interruption; with TRAIN it follows it.
@pytest.mark.parametrize(("dev", "fixed_epochs"), [(DEV, None), (TRAIN, None), (TRAIN, 4)])
def test_resumed_run_equals_an_uninterrupted_one(encoder, tmp_path, epochs, dev, fixed_epochs):
    training = TRAINING.model_copy(update={"max_epochs": 4})
    train = partial(
        fine_tune, TRAIN, dev, encoder=encoder, training=training, fixed_epochs=fixed_epochs
    )
    expected = train(tmp_path / "a" / "model")
    epochs.interrupt_at = 3
    with pytest.raises(KeyboardInterrupt):
        train(tmp_path / "b" / "interrupted")
    assert train(tmp_path / "b" / "model") == expected
    assert epochs.finished == [1, 2, 3, 4] * 2
    weights = {(tmp_path / run / "model" / "model.safetensors").read_bytes() for run in "ab"}
    assert len(weights) == 1


@pytest.mark.parametrize("change", ["texts", "labels", "settings", "weights", "truncated file"])
def test_stale_or_corrupt_checkpoint_is_replaced(encoder, tmp_path, epochs, change):
    tokenizer, model = load_classifier(encoder.model)
    for part in (tokenizer, model):
        part.save_pretrained(tmp_path / "encoder")
    encoder = encoder.model_copy(update={"model": str(tmp_path / "encoder")})
    train, training = TRAIN, TRAINING
    fine_tune(train, DEV, tmp_path / "model", encoder, training, 1)
    [checkpoint_path] = get_checkpoint_directory(tmp_path / "model").iterdir()
    match change:
        case "texts":
            train = TRAIN._replace(texts=["港。", *TEXTS[1:]])
        case "labels":
            train = DEV
        case "settings":
            training = TRAINING.model_copy(update={"learning_rate": 0.002})
        case "weights":
            type(model)(model.config).save_pretrained(tmp_path / "encoder")
        case "truncated file":
            checkpoint_path.write_bytes(checkpoint_path.read_bytes()[:9000])
    fine_tune(train, DEV, tmp_path / "model", encoder, training, 1)
    assert epochs.finished == [1, 1]
    assert len(list(checkpoint_path.parent.iterdir())) == 1


def test_checkpoint_lasts_until_the_model_is_saved(encoder, home, epochs):
    def train_model(interrupt_calibration=False):
        def train(directory):
            fine_tune(TRAIN, DEV, directory, encoder, TRAINING, 2)
            if interrupt_calibration:
                raise KeyboardInterrupt
            return {}

        with home.lock():  # which deletes temporary files
            return registry.train_if_absent(home.models / "example", {}, train, retrain=True)

    first = train_model()
    epochs.interrupt_at = 2
    for _ in ("in epoch 2", "after training"):
        with pytest.raises(KeyboardInterrupt):
            train_model(interrupt_calibration=True)
    second = train_model()
    assert epochs.finished == [1, 2, 1, 2]
    assert second.model_id != first.model_id
    assert second.card["sha256"] == first.card["sha256"]
    assert list(home.models.rglob("*.pt")) == []
