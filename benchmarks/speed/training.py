"""Training at BERT-base size: speed and peak memory.

It needs no home: python -m benchmarks.speed.training [--steps N] [METHOD ...]
"""

import argparse
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.speed.measuring import BenchmarkContext, print_row, time_command
from python_assets.inference.encoder import Classifier
from python_assets.settings.encoder import EncoderSettings, TrainingSettings

MODULE = "benchmarks.speed.training"
METHODS = ("extended", "paper")
EPOCHS, STEPS_PER_EPOCH, WINDOW_TOKENS = 2, 3, 512
# Each of these is one token.
CHARACTERS = [chr(0x4E00 + index) for index in range(2000)]
VOCABULARY_SIZE = 32_768  # as in Tohoku BERT


def run(
    _: BenchmarkContext | None, methods: tuple[str, ...] = METHODS, steps: int = STEPS_PER_EPOCH
) -> None:
    with TemporaryDirectory() as directory:
        _save_random_encoder(Path(directory, "encoder"))
        for method in methods:
            call = f"train_and_calibrate({directory!r}, {method!r}, {steps})"
            result = time_command([sys.executable, "-c", f"from {MODULE} import *; {call}"])
            print_row(method, result, result.stdout.strip())


def train_and_calibrate(directory: str, method: str, steps: int) -> None:
    """The phases of a real run in one process. Prints the speed of the optimizer steps alone."""
    from python_assets.inference.calibration import MIN_VALIDATION_TEXTS, calibrate
    from python_assets.inference.fine_tuning import Examples, fine_tune
    from python_assets.inference.trainer import Trainer

    encoder = EncoderSettings(model=str(Path(directory, "encoder")), window_tokens=WINDOW_TOKENS)
    training, model_directory = TrainingSettings(max_epochs=EPOCHS), Path(directory, method)
    texts = _generate_texts(steps * training.batch_size, WINDOW_TOKENS - 2)
    train = Examples(texts, ["con", "pro"] * (len(texts) // 2))
    dev = Examples(train.texts[:2], train.labels[:2])
    epoch_seconds, train_epoch = [], Trainer.train_epoch

    def time_epoch(trainer: Trainer, description: str) -> None:
        started = time.perf_counter()
        train_epoch(trainer, description)
        epoch_seconds.append(time.perf_counter() - started)

    with patch.object(Trainer, "train_epoch", time_epoch):
        fixed_epochs = EPOCHS if method == "extended" else None
        fine_tune(train, dev, model_directory, encoder, training, fixed_epochs)
    Classifier(model_directory, encoder).classify(dev.texts)
    validation_texts = _generate_texts(MIN_VALIDATION_TEXTS, 8)
    calibrate(model_directory, dev.texts, validation_texts, lambda logits: logits[:, 0], encoder)
    Classifier(model_directory, encoder).classify(dev.texts)
    print(f"{EPOCHS * len(texts) / sum(epoch_seconds):.2f} windows/s")


def _save_random_encoder(directory: Path) -> None:
    from transformers import BertConfig, BertModel, BertTokenizer

    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *CHARACTERS]
    BertTokenizer({token: index for index, token in enumerate(tokens)}).save_pretrained(directory)
    BertModel(BertConfig(vocab_size=VOCABULARY_SIZE)).save_pretrained(directory)


def _generate_texts(count: int, max_length: int) -> list[str]:
    """From `max_length` to half of it, like a long text's windows, which fragments the heap."""
    lengths = (max_length - index * max_length // (2 * count) for index in range(count))
    return ["".join(Random(seed).choices(CHARACTERS, k=k)) for seed, k in enumerate(lengths)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*", choices=METHODS)
    parser.add_argument("--steps", type=int, default=STEPS_PER_EPOCH, help="in each of 2 epochs")
    arguments = parser.parse_args()
    run(None, arguments.methods or METHODS, arguments.steps)
