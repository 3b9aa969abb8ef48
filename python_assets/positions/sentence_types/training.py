"""The five-class sentence-type classifier, which identifies the opinion sentences."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.inference import registry
from python_assets.japanese.text import remove_annotations, split_label
from python_assets.positions.sentence_types.folds import (
    Example,
    merge_training_folds,
    split_by_source,
)
from python_assets.positions.sentence_types.validation import (
    OPINION,
    compute_metrics,
    train_and_predict,
)
from python_assets.steps.context import Outputs, StepContext
from python_assets.steps.inputs import TrainedModel

SENTENCE_TYPE_MODEL = TrainedModel("sentence_type")
MODEL_NAME = SENTENCE_TYPE_MODEL.name
FOLD_COUNT = 5
MIN_EXAMPLES_PER_CLASS = 5

# A sentence with a null `source_group` forms its own group.
LABELS_QUERY = "select text, label, coalesce(source_group, text) from input_sentence_labels"


def normalize_sentence(sentence: str) -> str:
    """The published labels have speaker labels and no full stops; the minutes are the reverse."""
    return remove_annotations(split_label(sentence)[1]).strip().rstrip("。")


def ensure_model(context: StepContext) -> Outputs:
    settings = context.settings
    config = registry.get_training_config(settings.encoder, settings.positions.classifier)
    return registry.ensure_model(context, SENTENCE_TYPE_MODEL, config, partial(_train, context))


def _train(context: StepContext, directory: Path) -> dict[str, Any]:
    """Save the model whose test set is the last fold."""
    folds = _split_and_validate(read_labelled_examples(context))
    predictions, losses = train_and_predict(folds, FOLD_COUNT - 1, directory, context.settings)
    subsets = {"test": predictions}
    if context.settings.positions.classifier.cross_validate:
        other_folds = [predict_fold(context, folds, index) for index in range(FOLD_COUNT - 1)]
        subsets["cross_validated"] = pd.concat([*other_folds, predictions])
    metrics = [
        {"measure": MODEL_NAME, "subset": subset, "metric": name, "value": value, "n": len(rows)}
        for subset, rows in subsets.items()
        for name, value in compute_metrics(rows).items()
    ]
    return {"dev_losses": losses, "metrics": metrics}


def predict_fold(context: StepContext, folds: list[list[Example]], index: int) -> pd.DataFrame:
    """Predict fold `index` with a temporary model that is trained on the other folds."""
    # Windows cannot delete weights that are still memory-mapped; Home.lock removes them later.
    scratch_directory = context.create_scratch_directory()
    with TemporaryDirectory(dir=scratch_directory, ignore_cleanup_errors=True) as directory:
        return train_and_predict(folds, index, Path(directory), context.settings)[0]


def read_labelled_examples(context: StepContext) -> list[Example]:
    with context.connect() as connection:
        rows = connection.execute(LABELS_QUERY).fetchall()
    examples = (Example(normalize_sentence(text), label, source) for text, label, source in rows)
    return [example for example in examples if example.text]


def _split_and_validate(examples: list[Example]) -> list[list[Example]]:
    folds = split_by_source(examples, FOLD_COUNT)
    training = merge_training_folds(folds, FOLD_COUNT - 1)
    opinion_count = sum(example.label == OPINION for example in training)
    other_count = len(training) - opinion_count
    if min(opinion_count, other_count) < MIN_EXAMPLES_PER_CLASS or not all(folds):
        source_count = len({example.source_group for example in examples})
        raise InsufficientDataError(
            f"Training needs {MIN_EXAMPLES_PER_CLASS} labelled opinions, as many other sentences "
            f"and {FOLD_COUNT} sources; there are {opinion_count}, {other_count} and "
            f"{source_count}. Run `kokkai fetch --reference`, or import a file of sentences "
            "labelled by type."
        )
    return folds
