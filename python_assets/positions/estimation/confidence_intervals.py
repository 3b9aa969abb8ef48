"""Confidence intervals of each legislator's mean score, with meetings as clusters."""

import zlib
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
import pandas as pd

QUANTILE = 0.975  # a two-sided 95% interval
Z = NormalDist().inv_cdf(QUANTILE)
MIN_MEETINGS_TO_RESAMPLE = 5


class VarianceComponents(NamedTuple):
    """A meeting score's variance around its speaker's mean: `meeting + sentence / count`."""

    meeting: float
    sentence: float


def estimate_variance_components(meetings: pd.DataFrame) -> VarianceComponents:
    """Fit to differences between one legislator's meetings. NaN if no legislator has two."""
    from scipy.optimize import nnls

    ordered = meetings.sort_values(["legislator_id", "speech_date", "meeting_id"])
    groups = ordered.groupby("legislator_id")["score"]
    sizes, offsets = groups.transform("size").to_numpy(), groups.cumcount().to_numpy()
    # Each meeting is paired with the one half a career away, so that the variance includes drift.
    first = np.flatnonzero(sizes > 1)
    if not len(first):
        return VarianceComponents(np.nan, np.nan)
    second = (np.arange(len(ordered)) - offsets + (offsets + sizes // 2) % sizes)[first]
    scores, inverse = ordered["score"].to_numpy(), 1 / ordered["effective_sentences"].to_numpy()
    design = np.column_stack([np.full(len(first), 2), inverse[first] + inverse[second]])
    weights = sizes[first] ** -0.5  # each legislator has the same total weight
    targets = (scores[first] - scores[second]) ** 2
    return VarianceComponents(*nnls(design * weights[:, None], targets * weights)[0])


def compute_mean_margins(
    meetings: pd.DataFrame, weights: pd.Series, variance: VarianceComponents, draws: int, seed: int
) -> pd.Series:
    """Return the interval half-width of each legislator's weighted mean score."""
    from scipy.special import stdtrit

    ids = meetings["legislator_id"]
    shares = weights / weights.groupby(ids).transform("sum")
    variances = variance.meeting + variance.sentence / meetings["effective_sentences"]
    margins = (Z * np.sqrt((shares**2 * variances).groupby(ids).sum(min_count=1))).to_dict()
    all_scores, all_shares = meetings["score"].to_numpy(), shares.to_numpy()
    for legislator_id, rows in ids.groupby(ids).indices.items():
        # Kish's effective sample size, which is small if a few meetings have most of the weight.
        effective_count = 1 / (all_shares[rows] ** 2).sum()
        if round(effective_count) >= MIN_MEETINGS_TO_RESAMPLE:
            # One random stream per legislator, so that adding one changes no other interval.
            rng = np.random.default_rng([seed, zlib.crc32(legislator_id.encode())])
            samples = rows[rng.integers(len(rows), size=(draws, len(rows)))]
            sample_shares = all_shares[samples]
            means = (all_scores[samples] * sample_shares).sum(axis=1) / sample_shares.sum(axis=1)
            # The bootstrap understates the variance of a mean of n clusters by (n - 1) / n.
            error = means.std() * np.sqrt(effective_count / (effective_count - 1))
            margins[legislator_id] = stdtrit(effective_count - 1, QUANTILE) * error
    return pd.Series(margins, dtype=float)
