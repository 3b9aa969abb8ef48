"""Rank correlations of positions with a benchmark: overall, within parties and by party alone."""

import numpy as np
import pandas as pd

MIN_LEGISLATORS = 10
MIN_PARTY_SIZE = 3
MIN_PARTIES = 3
_Z_95 = 1.959964


def compute_party_agreement(legislators: pd.DataFrame) -> dict[str, float | None]:
    """The metrics of any benchmark. `legislators` has `position`, `value` and `party`."""
    parties = legislators.groupby("party").agg(
        size=("value", "size"), position=("position", "median"), value=("value", "mean")
    )
    large = parties[parties["size"] >= MIN_PARTY_SIZE]
    return {
        "n_legislators": len(legislators),
        "n_parties": len(parties),
        "spearman": compute_spearman(legislators["position"], legislators["value"]),
        "party_order": compute_spearman(large["position"], large["value"], min_count=MIN_PARTIES),
    }


def compute_individual_agreement(legislators: pd.DataFrame) -> dict[str, float | None]:
    """The metrics of individual values. `legislators` also has the party's `expert_position`."""
    rho = compute_spearman(legislators["position"], legislators["value"])
    low, high = _compute_interval(rho, len(legislators))
    within, effective_size = correlate_within_party(legislators)
    within_low, within_high = _compute_interval(within, effective_size)
    # Leave-one-out means would rank the members of a party in exactly the reverse order.
    party_means = legislators.groupby("party")["value"].transform("mean")
    return {
        "ci_low": low,
        "ci_high": high,
        "within_party": within,
        "within_party_ci_low": within_low,
        "within_party_ci_high": within_high,
        "party_alone": compute_spearman(legislators["expert_position"], legislators["value"]),
        "party_means_alone": compute_spearman(party_means, legislators["value"]),
    }


def compute_spearman(x: pd.Series, y: pd.Series, min_count: int = MIN_LEGISLATORS) -> float | None:
    """Return None if under `min_count` rows have both `x` and `y`, or either is constant."""
    mask = x.notna() & y.notna()
    return _compute_pearson(x[mask].rank(), y[mask].rank()) if mask.sum() >= min_count else None


def correlate_within_party(legislators: pd.DataFrame) -> tuple[float | None, int]:
    """Return the rank correlation controlling for party, and its effective sample size."""
    party_members = legislators.dropna(subset="party")
    ranks = party_members[["position", "value"]].rank()
    deviations = ranks - ranks.groupby(party_members["party"]).transform("mean")
    effective_size = len(party_members) - party_members["party"].nunique() + 1
    if effective_size < MIN_LEGISLATORS:
        return None, effective_size
    return _compute_pearson(deviations["position"], deviations["value"]), effective_size


def _compute_pearson(x: pd.Series, y: pd.Series) -> float | None:
    return float(x.corr(y)) if min(x.std(), y.std()) > 1e-9 else None


def _compute_interval(rho: float | None, n: int) -> tuple[float | None, float | None]:
    """Fisher's z, with Bonett and Wright's variance for a rank correlation."""
    if rho is None or abs(rho) >= 1:
        return rho, rho
    margin = _Z_95 * np.sqrt((1 + rho**2 / 2) / (n - 3))
    low, high = np.tanh(np.arctanh(rho) + np.array([-margin, margin])).tolist()
    return low, high
