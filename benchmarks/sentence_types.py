"""Cross-validate the sentence-type classifier on a home's labels, with the home's settings.

    python benchmarks/sentence_types.py HOME [--by sentence] [--folds 1]

The home's model is not changed. `--by sentence` assigns sentences to folds at random, as the
paper's authors did, so that the training set contains a test sentence's neighbours.
"""

import argparse
from pathlib import Path

import pandas as pd

from python_assets.pipeline import STEPS
from python_assets.positions.sentence_types.folds import split_by_source
from python_assets.positions.sentence_types.training import (
    FOLD_COUNT,
    predict_fold,
    read_labelled_examples,
)
from python_assets.positions.sentence_types.validation import compute_metrics
from python_assets.steps.context import StepContext
from python_assets.storage.home import Home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--by", choices=["source", "sentence"], default="source")
    parser.add_argument("--folds", type=int, choices=range(1, FOLD_COUNT + 1), default=FOLD_COUNT)
    arguments = parser.parse_args()
    home = Home.open(arguments.home)
    context = StepContext(STEPS["sentence_type_model"], home)
    with home.lock():
        examples = read_labelled_examples(context)
        if arguments.by == "sentence":
            examples = [example._replace(source_group=example.text) for example in examples]
        folds = split_by_source(examples, FOLD_COUNT)
        predictions = [predict_fold(context, folds, index) for index in range(arguments.folds)]

    pooled = pd.concat(predictions, ignore_index=True)
    table = {f"fold {n}": compute_metrics(fold) for n, fold in enumerate(predictions, start=1)}
    table[f"all {len(pooled)}"] = compute_metrics(pooled)
    print(pd.DataFrame(table).round(3).to_string())
    print(pd.crosstab(pooled["label"], pooled["prediction"]).to_string())


if __name__ == "__main__":
    main()
