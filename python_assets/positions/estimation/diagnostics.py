"""Validity metrics that need no survey. See docs/methods/positions-of-members.md."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from python_assets.positions.agreement import (
    MIN_LEGISLATORS,
    compute_spearman,
    correlate_within_party,
)
from python_assets.positions.estimation.confidence_intervals import MIN_MEETINGS_TO_RESAMPLE
from python_assets.positions.estimation.estimator import Estimator
from python_assets.positions.meeting_scores import MEETING_KEY
from python_assets.settings.positions import PositionsSettings

type Metric = tuple[str, float | None, int]


class Diagnostics:
    def __init__(
        self,
        method: str,
        meetings: pd.DataFrame,
        affiliations: pd.DataFrame,
        settings: PositionsSettings,
    ) -> None:
        """`affiliations` selects the legislators to evaluate."""
        self._method, self._affiliations, self._settings = method, affiliations, settings
        self._estimator = Estimator(method, meetings, settings)
        selected = meetings[meetings["legislator_id"].isin(affiliations.index)]
        self._meetings = selected.sort_values(["legislator_id", "speech_date", "meeting_id"])
        is_odd = self._meetings.groupby("legislator_id").cumcount() % 2 == 1
        self._halves = self._meetings[is_odd], self._meetings[~is_odd]

    def compute_metrics(self, labels: pd.DataFrame) -> Iterator[dict[str, Any]]:
        """Yield `measure`, `metric`, `value` and `n`, for the method and each of its components."""
        if self._halves[0].empty:
            return
        rows = []
        for score in self._meetings.dropna(axis=1, how="all").filter(regex="^score"):
            suffix = score.removeprefix("score")
            is_circular = suffix in ("", "_parties") and self._has_party_scores
            metrics = [
                *self._measure_reliability(score),
                *self._measure_stability(score),
                *self._compare_with_experts(score, "taught_expert" if is_circular else "expert"),
                *self._compare_with_labels(score, labels),
                *([] if suffix else self._measure_coverage()),
            ]
            measure = f"position_{self._method}{suffix.rstrip('_0123456789')}"
            rows += [(measure, *metric) for metric in metrics]
        # The placebos share a measure, and are averaged.
        table = pd.DataFrame(rows, columns=["measure", "metric", "value", "n"])
        means = table.astype({"value": float}).groupby(["measure", "metric"], as_index=False)
        yield from means.agg({"value": "mean", "n": "max"}).dropna().to_dict("records")

    @property
    def _has_party_scores(self) -> bool:
        """Whether the method is `text`, with a component trained on `party_positions`."""
        return "score_parties" in self._meetings and self._meetings["score_parties"].notna().any()

    def _compare(self, name: str, positions: pd.Series, values: pd.Series) -> list[Metric]:
        pairs = pd.DataFrame({"position": positions, "value": values}).dropna()
        pairs = pairs.assign(party=self._affiliations["party_id"].reindex(pairs.index))
        return [
            (name, compute_spearman(pairs["position"], pairs["value"]), len(pairs)),
            (f"{name}_within_party", correlate_within_party(pairs)[0], int(pairs["party"].count())),
        ]

    def _measure_reliability(self, score: str) -> Iterator[Metric]:
        """Split-half correlation of alternate meetings, with the Spearman-Brown correction."""
        halves = (self._estimator.compute_positions(half, score) for half in self._halves)
        for name, r, n in self._compare("reliability", *halves):
            yield name, None if r is None else 2 * r / (1 + abs(r)), n

    def _measure_stability(self, score: str) -> Iterator[Metric]:
        """Compare speech out of office while the party is in government and in opposition."""
        out_of_office = self._meetings[~self._meetings["in_office"]]
        sides = []
        for _, side in out_of_office.groupby("is_government", sort=True):
            counts = side.groupby("legislator_id")["n_sentences"].transform("sum")
            sufficient = side[counts >= self._settings.min_sentences]
            sides.append(self._estimator.compute_positions(sufficient, score))
        if len(sides) == 2:
            yield from self._compare("stability", *sides)
            shifts = (sides[1] - sides[0]).dropna() / pd.concat(sides).std()
            if len(shifts) >= MIN_LEGISLATORS:
                yield "shift_in_government", shifts.mean(), len(shifts)

    def _compare_with_experts(self, score: str, name: str) -> Iterator[Metric]:
        positions = self._estimator.compute_positions(self._meetings, score)
        legislators = self._affiliations.assign(position=positions)
        legislators = legislators.dropna(subset=["position", "expert_position"])
        opposition = legislators[~legislators["is_government"].fillna(True).astype(bool)]
        for suffix, group in (("", legislators), ("_in_opposition", opposition)):
            agreement = compute_spearman(group["position"], group["expert_position"])
            yield f"{name}_agreement{suffix}", agreement, len(group)

    def _compare_with_labels(self, score: str, labels: pd.DataFrame) -> list[Metric]:
        """Compare each legislator's mean label with their position from unlabelled meetings."""
        labelled = pd.MultiIndex.from_frame(labels[MEETING_KEY])
        is_labelled = pd.MultiIndex.from_frame(self._meetings[MEETING_KEY]).isin(labelled)
        positions = self._estimator.compute_positions(self._meetings[~is_labelled], score)
        stances = labels.groupby("legislator_id")["stance"].mean()
        return self._compare("label_agreement", positions, stances)

    def _measure_coverage(self) -> Iterator[Metric]:
        """The share of legislators whose split-half means differ by at most the joint margin."""
        odd, even = (self._estimator.estimate(half) for half in self._halves)
        even = even.loc[odd.index]
        margins = np.hypot(odd["mean_margin"], even["mean_margin"])
        is_covered = (odd["mean"] - even["mean"]).abs() <= margins
        has_few_meetings = even["n_meetings"] < MIN_MEETINGS_TO_RESAMPLE
        for suffix, group in (("", is_covered), ("_few_meetings", is_covered[has_few_meetings])):
            if len(group) >= MIN_LEGISLATORS:
                yield f"interval_coverage{suffix}", group.mean(), len(group)
