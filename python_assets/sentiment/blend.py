"""A logistic regression that combines the encoder with the n-grams, and calibrates the score."""

from typing import NamedTuple

import numpy as np

from python_assets.core.logging import log

# Without regularisation, a small dev split would overfit the two weights.
L2_PENALTY = 1.0
# In log odds. An uninformative component barely varies, and standardising would amplify its noise.
MIN_SCALE = 0.2


class Blend(NamedTuple):
    encoder: float
    ngrams: float
    intercept: float

    def compute_log_odds(self, encoder: np.ndarray, ngrams: np.ndarray) -> np.ndarray:
        return self.encoder * encoder + self.ngrams * ngrams + self.intercept


def fit_blend(encoder: np.ndarray, ngrams: np.ndarray, is_pro: np.ndarray) -> Blend:
    """`encoder` and `ngrams` are log odds on debates that neither was trained on."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.preprocessing import StandardScaler

    features = np.column_stack([encoder, ngrams])
    # A small dev split can give a component a negative weight, which would invert its scores.
    is_used = np.full(2, is_pro.any() and not is_pro.all())
    while is_used.any():
        scaler = StandardScaler().fit(features[:, is_used])
        scaler.scale_ = np.maximum(scaler.scale_, MIN_SCALE)
        logit = LogisticRegression(alpha=L2_PENALTY)
        logit.fit(scaler.transform(features[:, is_used]), is_pro)
        weights = np.zeros(2)
        weights[is_used] = logit.coef_[0] / scaler.scale_
        if (weights[is_used] > 0).all():
            intercept = logit.intercept_[0] - weights[is_used] @ scaler.mean_
            return Blend(float(weights[0]), float(weights[1]), float(intercept))
        is_used &= weights > 0
    log.warning("Cannot calibrate the scores on %d dev debates; using equal weights.", len(is_pro))
    return Blend(0.5, 0.5, 0.0)
