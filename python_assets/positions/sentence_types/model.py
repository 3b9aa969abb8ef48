"""A fine-tuned BERT, alone as in the paper, or stacked with the suffix model."""

import tomllib
from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path

import numpy as np

from python_assets.inference.encoder import Classifier
from python_assets.positions.sentence_types.folds import Example, split_by_source
from python_assets.positions.sentence_types.suffix_model import FILE_NAME, SuffixModel
from python_assets.settings import Settings
from python_assets.settings.encoder import EncoderSettings

# When stacked, BERT gets only this many final characters. The suffix model gets the whole text.
BERT_CHARACTERS = 80
DEV_FOLD_COUNT = 8
WRITTEN_EXAMPLES_FILE = Path(__file__).with_name("written.toml")
# Only the argmax is used, so 16-bit rounding may have three times the error allowed in a score.
ERROR_GAIN = 1 / 3


class TypeClassifier:
    def __init__(self, directory: Path, settings: EncoderSettings) -> None:
        self._bert = Classifier(directory, settings, ERROR_GAIN)
        is_stacked = (directory / FILE_NAME).exists()
        self._suffix_model = SuffixModel.load(directory) if is_stacked else None
        self.labels = self._bert.labels

    def classify(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the probability of each of `labels`."""
        return combine_probabilities(list(self.classify_by_component(texts).values()))

    def classify_by_component(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """Return each component's probabilities. The keys are part of the metrics' names."""
        if self._suffix_model is None:
            return {"bert": self._bert.classify(texts)}
        tails = [text[-BERT_CHARACTERS:] for text in texts]
        return {"bert": self._bert.classify(tails), "endings": self._suffix_model.classify(texts)}


def combine_probabilities(probabilities: list[np.ndarray]) -> np.ndarray:
    """Return the normalised geometric mean. There are too few labels to learn the weights."""
    mean = np.prod(probabilities, axis=0) ** (1 / len(probabilities))
    return np.asarray(mean / mean.sum(axis=1, keepdims=True))


def train_classifier(
    examples: list[Example], test_texts: Collection[str], directory: Path, settings: Settings
) -> list[float]:
    """Save a model in `directory`, and return each epoch's dev loss."""
    from python_assets.inference.fine_tuning import Examples, fine_tune

    training = settings.positions.classifier
    is_stacked = training.method == "stacked"
    excluded = {*test_texts, *(example.text for example in examples)}
    types = {example.label for example in examples}
    written = read_written_examples() if is_stacked else []
    added = [e for e in written if e.text not in excluded and e.label in types]

    def to_bert(subset: list[Example]) -> Examples:
        texts = [e.text[-BERT_CHARACTERS:] if is_stacked else e.text for e in subset]
        return Examples(texts, [e.label for e in subset])

    # The last fold has many small sources, so it is the most varied.
    *folds, dev = filter(None, split_by_source(examples, DEV_FOLD_COUNT))
    train = [*chain(*folds), *added]
    losses = fine_tune(to_bert(train), to_bert(dev), directory, settings.encoder, training)
    if is_stacked:
        texts, labels = [e.text for e in train + dev], [e.label for e in train + dev]
        SuffixModel.fit(texts, labels).save(directory)
    return losses


def read_written_examples() -> list[Example]:
    by_label = tomllib.loads(WRITTEN_EXAMPLES_FILE.read_text(encoding="utf-8"))
    return [
        Example(text, label, "model-written") for label, texts in by_label.items() for text in texts
    ]
