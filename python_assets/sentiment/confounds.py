"""AUC that controls for the party, and bootstrap intervals for differences from a baseline."""

import numpy as np
import pandas as pd

# A party is two-sided if its minority stance has at least this share of its debates.
MIN_MINORITY_STANCE_SHARE = 0.2
RESAMPLE_COUNT = 2000
MIN_CLUSTERS = 5  # fewer give no interval


def list_two_sided_parties(debates: pd.DataFrame) -> list[str]:
    share = (debates["stance"] == "pro").groupby(debates["party"]).mean()
    return list(share.index[np.minimum(share, 1 - share) >= MIN_MINORITY_STANCE_SHARE])


def compute_auc_within(debates: pd.DataFrame, scores: np.ndarray, keys: list[str]) -> float | None:
    """AUC over only those pro-con pairs that have equal `keys`; `keys` alone would get 0.5."""
    complete = debates.assign(score=scores).dropna(subset=keys)
    wins = [_compare_pairs(group, group["score"].to_numpy()) for _, group in complete.groupby(keys)]
    pair_count = sum(matrix.size for matrix in wins)
    return float(sum(matrix.sum() for matrix in wins) / pair_count) if pair_count else None


def compute_paired_differences(
    debates: pd.DataFrame, scores: np.ndarray, baseline: np.ndarray
) -> dict[str, float]:
    """AUC and macro-F1 of `scores` minus those of `baseline`, with 95% intervals.

    The bootstrap resamples whole `cluster`s, since debates of one session share their bills.
    """
    if debates["stance"].nunique() < 2:
        return {}
    clusters, names = pd.factorize(debates["cluster"], sort=True)
    probabilities = np.full(len(names), 1 / len(names))
    draws = np.random.default_rng(0).multinomial(len(names), probabilities, RESAMPLE_COUNT)
    weights = np.vstack([np.ones(len(debates)), draws[:, clusters]])
    is_pro = _is_pro(debates)
    weights = weights[weights[:, is_pro].any(axis=1) & weights[:, ~is_pro].any(axis=1)]
    differences: dict[str, float] = {}
    for name, metric in {"auc": _compute_auc, "macro_f1": _compute_macro_f1}.items():
        observed, *resampled = metric(debates, scores, weights) - metric(debates, baseline, weights)
        differences[name] = observed
        if len(names) >= MIN_CLUSTERS:
            low, high = np.percentile(resampled, [2.5, 97.5])
            differences |= {f"{name}_ci_low": low, f"{name}_ci_high": high}
    return {name: float(value) for name, value in differences.items()}


def _is_pro(debates: pd.DataFrame) -> np.ndarray:
    return (debates["stance"] == "pro").to_numpy()


def _compare_pairs(debates: pd.DataFrame, scores: np.ndarray) -> np.ndarray:
    """For each pro and each con debate, 1 if the pro one scores higher, and 0.5 for a tie."""
    is_pro = _is_pro(debates)
    return (np.sign(scores[is_pro, None] - scores[~is_pro]) + 1) / 2


# Each row of `weights` is one resample. A loop over scikit-learn's metrics would take ten seconds.
def _compute_auc(debates: pd.DataFrame, scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    pro, con = weights[:, _is_pro(debates)], weights[:, ~_is_pro(debates)]
    wins = (pro @ _compare_pairs(debates, scores) * con).sum(axis=1)
    return wins / (pro.sum(axis=1) * con.sum(axis=1))


def _compute_macro_f1(debates: pd.DataFrame, scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    is_pro = _is_pro(debates)
    is_correct = (scores > 50) == is_pro
    true_positives = np.array([weights @ (is_correct & side) for side in (is_pro, ~is_pro)])
    return (2 * true_positives / (2 * true_positives + weights @ ~is_correct)).mean(axis=0)
