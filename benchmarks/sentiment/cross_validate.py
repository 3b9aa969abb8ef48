"""Cross-validation of the model on a home's train and dev debates, without its test split.

    python benchmarks/sentiment/cross_validate.py [--encoder] [--folds 5]

Folds hold out whole sessions, then whole parties. By default only the n-gram part is fitted, which
takes a minute. `--encoder` trains the whole model on each fold, which takes hours on a CPU.
"""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.model_selection import GroupKFold

from python_assets.pipeline import STEPS
from python_assets.sentiment import confounds, methods, training, validation
from python_assets.sentiment.baselines import compute_baseline_scores
from python_assets.sentiment.blend import fit_blend
from python_assets.sentiment.card import render_metrics_table
from python_assets.sentiment.preprocessing import DIET_PREPROCESSOR
from python_assets.sentiment.scoring import BertScorer
from python_assets.steps.context import StepContext
from python_assets.storage.home import Home


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", action="store_true")
    parser.add_argument("--folds", type=int, default=5)
    arguments = parser.parse_args()
    score_fold = score_with_full_model if arguments.encoder else score_with_ngrams
    home = Home.open()
    all_debates = training.read_debates(StepContext(STEPS["sentiment_model"], home), "extended")
    debates = all_debates[all_debates["split"] != "test"].reset_index(drop=True)
    debates["argument"] = debates["text"].map(DIET_PREPROCESSOR.extract_argument)
    two_sided = confounds.list_two_sided_parties(all_debates)
    for name, column in {"unseen_sessions": "cluster", "unseen_parties": "party"}.items():
        scores_by_model: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(debates)))
        groups = debates[column].astype(str).fillna("unknown")
        for fit_indices, test_indices in GroupKFold(arguments.folds).split(debates, groups=groups):
            fit_rows, test_rows = debates.iloc[fit_indices], debates.iloc[test_indices]
            fold = compute_baseline_scores(fit_rows, test_rows) | {
                "model": score_fold(home, fit_rows, test_rows)
            }
            for model, scores in fold.items():
                scores_by_model[model][test_indices] = scores
        model_scores = scores_by_model.pop("model")
        rows = validation.compare_with_baselines(
            name, debates.assign(year=None), model_scores, scores_by_model, two_sided
        )
        print(render_metrics_table(rows), end="\n\n", flush=True)


def score_with_ngrams(home: Home, fit_rows: pd.DataFrame, test_rows: pd.DataFrame) -> np.ndarray:
    """The default method with a constant encoder output."""
    train, dev = (fit_rows[fit_rows["split"] == split] for split in ("train", "dev"))
    log_odds = methods.fit_ngrams(train).compute_log_odds(list(dev["middle"]))
    blend = fit_blend(0 * log_odds, log_odds, (dev["stance"] == "pro").to_numpy())
    log_odds = methods.fit_ngrams(fit_rows).compute_log_odds(list(test_rows["middle"]))
    return 100 * expit(blend.compute_log_odds(0 * log_odds, log_odds))


def score_with_full_model(
    home: Home, fit_rows: pd.DataFrame, test_rows: pd.DataFrame
) -> np.ndarray:
    with tempfile.TemporaryDirectory() as parent:
        directory = Path(parent, "model")  # its checkpoints go beside it
        methods.fit_extended_method(fit_rows, directory, home.settings, DIET_PREPROCESSOR)
        scorer = BertScorer(directory, home.settings.encoder)
        return np.array(scorer.score_prepared(list(test_rows["middle"])))


if __name__ == "__main__":
    main()
