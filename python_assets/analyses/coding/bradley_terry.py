"""The Bradley-Terry model: a latent score for each speech, from pairwise choices."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from python_assets.core.errors import InsufficientDataError


def fit_scores(
    winners: Sequence[str], losers: Sequence[str], prior_comparisons: float
) -> pd.DataFrame:
    """Return `coder_score` and `coder_score_error` for each speech, centred on zero.

    The log odds that a beats b are a's score minus b's, so this is a logit with no intercept.
    """
    from statsmodels.genmod.families import Binomial
    from statsmodels.genmod.generalized_linear_model import GLM

    speeches = pd.Index(sorted({*winners, *losers}), name="speech_id")
    won, lost = speeches.get_indexer(list(winners)), speeches.get_indexer(list(losers))
    _check_connectivity(won, lost, len(speeches), prior_comparisons)
    identity = np.eye(len(speeches))
    design, outcome, weights = identity[won] - identity[lost], np.ones(len(won)), np.ones(len(won))
    # Each speech also ties with one whose score is 0. Without a prior, one tie fixes the origin.
    ties = identity if prior_comparisons else identity[:1]
    result = GLM(
        np.append(outcome, np.full(len(ties), 0.5)),
        np.vstack([design, ties]),
        family=Binomial(),
        var_weights=np.append(weights, np.full(len(ties), prior_comparisons or 1)),
    ).fit()
    centring = identity - 1 / len(speeches)
    errors = np.sqrt(np.diag(centring @ result.cov_params() @ centring))
    scores = centring @ result.params
    return pd.DataFrame({"coder_score": scores, "coder_score_error": errors}, speeches)


def _check_connectivity(
    won: np.ndarray, lost: np.ndarray, size: int, prior_comparisons: float
) -> None:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    wins = coo_array((np.ones(len(won)), (won, lost)), shape=(size, size))
    if (count := connected_components(wins, connection="weak")[0]) > 1:
        raise InsufficientDataError(
            f"The answers leave the speeches in {count} groups that were never compared with each "
            "other. Import more coders' answers: three whole sets are usually enough."
        )
    if not prior_comparisons and connected_components(wins, connection="strong")[0] > 1:
        raise InsufficientDataError(
            "Some speeches always won or always lost, so maximum likelihood has no finite answer. "
            "Set `prior_comparisons = 1` under [validation] in kokkai.toml."
        )
