"""Baseline classifiers to compare a sentiment model with."""

import warnings
from typing import Any

import numpy as np
import pandas as pd


def compute_baseline_scores(train: pd.DataFrame, test: pd.DataFrame) -> dict[str, np.ndarray]:
    """Fit each baseline on `train`, and score the middle thirds of `test`."""
    scores = {"ngrams": _score_by_ngrams(train, test)}
    if train["party"].notna().any():
        scores["party"] = _score_by_pro_share(train, test, ["party"])
    if train["is_government"].notna().any():
        scores["party_government"] = _score_by_pro_share(train, test, ["party", "is_government"])
    return scores


def _score_by_ngrams(train: pd.DataFrame, test: pd.DataFrame) -> np.ndarray:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    model: Any = make_pipeline(
        TfidfVectorizer(analyzer="char", ngram_range=(1, 3), sublinear_tf=True, min_df=2),
        LogisticRegression(alpha=0.1, class_weight="balanced", solver="liblinear", random_state=0),
    )
    with warnings.catch_warnings(action="ignore", category=FutureWarning):  # about liblinear
        model.fit(train["middle"], train["stance"] == "pro")
    return 100 * model.predict_proba(test["middle"])[:, 1]


def _score_by_pro_share(train: pd.DataFrame, test: pd.DataFrame, keys: list[str]) -> np.ndarray:
    """The share of pro among debates with equal `keys`, smoothed toward the overall share."""
    is_pro = train["stance"] == "pro"
    groups = train.assign(is_pro=is_pro).groupby(keys, dropna=False)["is_pro"].agg(["sum", "size"])
    counts = test[keys].merge(groups.reset_index(), how="left", on=keys)[["sum", "size"]].fillna(0)
    return 100 * ((counts["sum"] + is_pro.mean()) / (counts["size"] + 1)).to_numpy()
