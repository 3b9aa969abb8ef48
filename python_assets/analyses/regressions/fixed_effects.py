"""Least squares with legislator fixed effects absorbed, and errors clustered by legislator."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

OUTCOME = "sentiment_score"
CLUSTER = "legislator_id"
# The frequency weight: a row is this many speeches with equal covariates, and their mean outcome.
# The estimates and clustered errors equal those of one row per speech, from a tenth of the rows.
WEIGHT = "n_speeches"
COLLINEARITY_THRESHOLD = 1e-9  # a term is collinear if less of its variance remains


@dataclass(frozen=True)
class Coefficient:
    term: str
    within_variance: float | None = None
    n_legislators_varying: int = 0
    remaining_variance: float | None = None
    estimate: float | None = None
    std_error: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    p_value: float | None = None
    reason: str | None = None
    """Why `estimate` is null."""


def fit_fixed_effects(
    panel: pd.DataFrame, terms: Sequence[str], other_effects: Sequence[str] = ()
) -> list[Coefficient]:
    """Return a coefficient for each term. `panel` must have a row, and no missing values."""
    grouped, speech_count = panel.groupby(CLUSTER)[list(terms)], int(panel[WEIGHT].sum())
    variances = (_remove_effects(panel, terms, [CLUSTER]) ** 2).sum(axis=0) / speech_count
    varying_counts = (grouped.max() > grouped.min()).sum()
    identified = [term for term in terms if varying_counts[term]]
    effects = [CLUSTER, *other_effects]
    parameter_count = len(identified) + 1 + sum(panel[e].nunique() - 1 for e in effects)
    can_fit = max(varying_counts) > 1 and speech_count > parameter_count
    table = _fit_feols(panel, identified, effects) if can_fit else {}

    coefficients = []
    for term, variance in zip(terms, variances.tolist(), strict=True):
        if not varying_counts[term]:
            reason = "absorbed by the fixed effects: it never varies within a legislator"
        elif varying_counts[term] == 1:
            # Its clustered error would rest on one cluster, and come out near zero.
            reason = "it varies within only one legislator, so it has no clustered error"
        elif not can_fit:
            reason = f"{speech_count} speeches are too few for {parameter_count} parameters"
        elif term not in table:
            reason = "absorbed: collinear with the other terms and the fixed effects"
        else:
            reason = None
        estimates, varying_count = {} if reason else table[term], int(varying_counts[term])
        coefficients.append(Coefficient(term, variance, varying_count, **estimates, reason=reason))
    return coefficients


def _fit_feols(
    panel: pd.DataFrame, terms: list[str], effects: list[str]
) -> dict[str, dict[str, float]]:
    import pyfixest

    # Keeping singletons and counting every absorbed effect in the small-sample correction
    # makes this the same estimator as least squares with a dummy for each legislator.
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", message=r"(?s).*multicollinearity")
        warnings.filterwarnings("ignore", message="The inplace keyword", module="pyfixest")
        try:
            model = pyfixest.feols(
                f"{OUTCOME} ~ {' + '.join(terms)} | {' + '.join(effects)}",
                data=panel[[OUTCOME, WEIGHT, *terms, *effects]],
                weights=WEIGHT,
                weights_type="fweights",
                vcov={"CRV1": CLUSTER},
                ssc=pyfixest.ssc(k_fixef="full"),
                fixef_rm="none",
                store_data=False,
            )
        except ValueError as error:
            if "All variables are collinear" not in str(error):
                raise
            return {}
    columns = {
        "Estimate": "estimate",
        "Std. Error": "std_error",
        "2.5%": "ci_low",
        "97.5%": "ci_high",
        "Pr(>|t|)": "p_value",
    }
    table = model.tidy()[list(columns)].rename(columns=columns)
    # pyfixest drops one of a collinear set, and the others would absorb its effect. Drop them all.
    remaining = pd.Series(_compute_remaining_variance(panel, terms, effects), terms)
    remaining = remaining[remaining > COLLINEARITY_THRESHOLD * panel[terms].var()]
    return table.join(remaining.rename("remaining_variance"), how="inner").to_dict("index")


def _compute_remaining_variance(
    panel: pd.DataFrame, terms: list[str], effects: list[str]
) -> np.ndarray:
    """Return each term's residual variance, given the fixed effects and the other terms."""
    # R of the QR decomposition gives the same least-squares fit as the panel, in a few rows.
    triangular = np.asarray(np.linalg.qr(_remove_effects(panel, terms, effects), mode="r"))
    remaining = []
    for index, column in enumerate(triangular.T):
        others = np.delete(triangular, index, axis=1)
        fitted = others @ np.linalg.lstsq(others, column, rcond=COLLINEARITY_THRESHOLD)[0]
        remaining.append(((column - fitted) ** 2).sum() / panel[WEIGHT].sum())
    return np.array(remaining)


def _remove_effects(panel: pd.DataFrame, terms: Sequence[str], effects: list[str]) -> np.ndarray:
    """Return the terms minus the fixed effects, scaled by the square root of the weights."""
    from pyfixest.estimation import demean

    codes = np.column_stack([panel[effect].factorize()[0] for effect in effects])
    counts = panel[WEIGHT].to_numpy(float, copy=True)
    values = panel[list(terms)].to_numpy(float, copy=True)
    within, _ = demean(values, codes.astype(np.uint64), counts)
    return np.asarray(within * np.sqrt(counts)[:, None])
