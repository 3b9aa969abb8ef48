"""Estimates each legislator's position by one method, from any subset of its meetings."""

import math

import numpy as np
import pandas as pd

from python_assets.positions.estimation.confidence_intervals import (
    Z,
    compute_mean_margins,
    estimate_variance_components,
)
from python_assets.positions.recency_weights import compute_recency_weights
from python_assets.settings.positions import PositionsSettings

TEXT = "text"


class Estimator:
    def __init__(
        self,
        method: str,
        meetings: pd.DataFrame,
        settings: PositionsSettings,
        half_life_years: float | None = None,
    ) -> None:
        """The paper's axes use plain means. `text` has recency weights and shrinks toward 0."""
        self._settings, self._variance = settings, estimate_variance_components(meetings)
        self._prior_weight = settings.text.prior_weight if method == TEXT else 0
        default_half_life = settings.text.half_life_years if method == TEXT else math.inf
        self._half_life = half_life_years or default_half_life

    def compute_positions(self, meetings: pd.DataFrame, score: str = "score") -> pd.Series:
        weights, ids = self._compute_weights(meetings), meetings["legislator_id"]
        sums = (meetings[score] * weights).groupby(ids).sum(min_count=1)
        return sums / (weights.groupby(ids).sum() + self._prior_weight)

    def estimate(self, meetings: pd.DataFrame) -> pd.DataFrame:
        """Index by `legislator_id`. `mean` and `mean_margin` omit shrinkage and axis error."""
        settings, weights = self._settings, self._compute_weights(meetings)
        counts = meetings["n_sentences"]
        rows = meetings.assign(
            weight=weights,
            n_in_office=counts * meetings["in_office"],
            n_complete=counts * meetings["is_complete"],
        )
        totals = rows.groupby("legislator_id").agg(
            n_meetings=("weight", "size"),
            last_spoken=("speech_date", "max"),
            axis_error=("axis_error", "first"),
            **{n: (n, "sum") for n in ("weight", "n_sentences", "n_in_office", "n_complete")},
        )
        data_weight = totals["weight"] / (totals["weight"] + self._prior_weight)
        position = self.compute_positions(meetings)
        mean_margin = compute_mean_margins(
            meetings, weights, self._variance, settings.bootstrap_draws, settings.seed
        )
        data_margin = np.hypot(mean_margin, Z * totals["axis_error"])
        return totals.assign(
            position=position,
            # The prior's standard deviation is that of all legislators: 1 on the `text` scale.
            margin=np.hypot(data_weight * data_margin, Z * (1 - data_weight)),
            mean=position / data_weight,
            mean_margin=mean_margin,
            data_weight=data_weight,
            own_words_position=self.compute_positions(meetings[~meetings["in_office"]]),
            in_office_position=self.compute_positions(meetings[meetings["in_office"]]),
            share_in_office=totals["n_in_office"] / totals["n_sentences"],
            share_complete=totals["n_complete"] / totals["n_sentences"],
            too_little_evidence=(totals["n_sentences"] < settings.min_sentences)
            | (totals["n_meetings"] < settings.min_meetings),
        )

    def _compute_weights(self, meetings: pd.DataFrame) -> pd.Series:
        return meetings["weight"] * compute_recency_weights(meetings, self._half_life)
