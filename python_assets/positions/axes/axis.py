"""Projects embeddings onto the line between two anchors, with bootstrap standard errors."""

import numpy as np

from python_assets.positions.corpus import EmbeddingSums


class Axis:
    """The line from `against` (0) to `in_favour` (1), together with its bootstrap replicates."""

    def __init__(
        self, against: EmbeddingSums, in_favour: EmbeddingSums, draws: int, seed: int
    ) -> None:
        self._anchor_means = against.mean, in_favour.mean
        self._min_meeting_count = min(against.meeting_count, in_favour.meeting_count)
        starts = against.bootstrap_means(draws, seed, "against")
        differences = in_favour.bootstrap_means(draws, seed, "for") - starts
        self._directions = differences / (differences**2).sum(axis=1, keepdims=True)
        self._origins = (starts * self._directions).sum(axis=1)

    def project(self, points: np.ndarray) -> np.ndarray:
        against, in_favour = self._anchor_means
        direction = (in_favour - against) / ((in_favour - against) ** 2).sum()
        return np.asarray(points @ direction.astype(points.dtype) - against @ direction)

    def compute_error(self, point: np.ndarray) -> float:
        """Return the standard error due to the anchors, or NaN if one has a single meeting.

        Percentiles would be biased: in hundreds of dimensions a resampled axis is nearly always
        longer, which moves the replicates toward its centre.
        """
        if (n := self._min_meeting_count) < 2:
            return np.nan
        deviation = (self._directions @ point - self._origins).std()
        # The bootstrap understates the variance of a mean of n clusters by (n - 1) / n.
        return float(deviation * np.sqrt(n / (n - 1)))
