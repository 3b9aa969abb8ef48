"""Trains on all folds but one, and evaluates the predictions for that fold."""

from pathlib import Path
from typing import Any

import pandas as pd

from python_assets.positions.sentence_types import model
from python_assets.positions.sentence_types.folds import Example, merge_training_folds
from python_assets.settings import Settings

OPINION = "意見文"


def train_and_predict(
    folds: list[list[Example]], test_index: int, directory: Path, settings: Settings
) -> tuple[pd.DataFrame, list[float]]:
    """Save a model in `directory`. Return the test fold with predictions, and the dev losses."""
    train, test = merge_training_folds(folds, test_index), pd.DataFrame(folds[test_index])
    texts = test["text"].tolist()
    losses = model.train_classifier(train, texts, directory, settings)
    classifier = model.TypeClassifier(directory, settings.encoder)
    probabilities = classifier.classify_by_component(texts)
    probabilities["prediction"] = model.combine_probabilities([*probabilities.values()])
    predictions = {
        name: [classifier.labels[index] for index in values.argmax(axis=1)]
        for name, values in probabilities.items()
    }
    majority_label = pd.Series([example.label for example in train]).mode()[0]
    return test.assign(**predictions, baseline=majority_label), losses


def compute_metrics(rows: pd.DataFrame) -> dict[str, Any]:
    """`rows` is from `train_and_predict`. The baseline predicts the majority training label."""
    from sklearn.metrics import f1_score

    labels, predictions = rows["label"], rows["prediction"]
    models = [name for name in ("baseline", "bert", "endings") if name in rows]
    opinion_f1 = f1_score(labels == OPINION, predictions == OPINION, zero_division=0)
    return {
        "accuracy": float((labels == predictions).mean()),
        **{f"{name}_accuracy": float((labels == rows[name]).mean()) for name in models},
        "macro_f1": float(f1_score(labels, predictions, average="macro", zero_division=0)),
        "opinion_f1": float(opinion_f1) if (labels == OPINION).any() else None,
        "opinion_accuracy": float(((labels == OPINION) == (predictions == OPINION)).mean()),
    }
