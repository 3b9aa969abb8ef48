"""The logit of an outcome on the members' terms, and its predicted probabilities."""

from typing import NamedTuple

import numpy as np
from scipy import optimize, special, stats

from python_assets.analyses.studies.firth import FirthLogit
from python_assets.analyses.terms import Row
from python_assets.core.errors import InsufficientDataError

CURVE_POINTS = 51


class LogitFit(NamedTuple):
    coefficients: list[Row]
    predictions: list[Row]


def fit_logit(members: list[Row], terms: list[str], estimator: str = "auto") -> LogitFit:
    """`members` must have no missing value. The predictions vary `terms[0]`."""
    y = np.array([member["has_acted"] for member in members], float)
    x = np.array([[*(member[term] for term in terms), 1] for member in members], float)
    _check_identified(x, y, terms)
    separated = is_separated(x, y)
    if separated and estimator == "logit":
        raise InsufficientDataError(
            "The terms separate those who acted from the others, so the logit has no finite "
            'estimate. Set `estimator = "auto"` for Firth\'s.'
        )
    is_firth = separated or estimator == "firth"
    beta, covariance, tests = _fit_firth(x, y) if is_firth else _fit_mle(x, y)
    coefficients = [
        {
            "term": term,
            "estimate": float(beta[index]),
            "std_error": float(np.sqrt(covariance[index, index])),
            **dict(zip(("ci_low", "ci_high", "p_value"), tests[index].tolist(), strict=True)),
            "estimator": "firth" if is_firth else "logit",
            "is_separated": separated,
            "n_members": len(y),
            "n_acted": int(y.sum()),
        }
        for index, term in enumerate([*terms, "intercept"])
    ]
    return LogitFit(coefficients, _predict_at_medians(x, beta, covariance))


def is_separated(x: np.ndarray, y: np.ndarray) -> bool:
    """Return whether a hyperplane separates the two values of `y`, allowing ties.

    A linear programme decides this exactly; an optimiser's warnings give false results both ways.
    """
    signed = np.linalg.qr(x)[0] * (2 * y - 1)[:, None]
    solution = optimize.linprog(-signed.sum(axis=0), -signed, np.zeros(len(y)), bounds=(-1, 1))
    return bool(-solution.fun > 1e-6)


def _check_identified(x: np.ndarray, y: np.ndarray, terms: list[str]) -> None:
    if len(y) <= len(terms) + 1:
        raise InsufficientDataError(
            f"{len(y)} members are too few for {len(terms) + 1} coefficients."
        )
    if y.min() == y.max():
        quantifier = "All" if y[0] else "None"
        raise InsufficientDataError(f"{quantifier} of the {len(y)} members did the act.")
    if np.linalg.matrix_rank(x) < x.shape[1]:
        raise InsufficientDataError(
            f"Of {', '.join(terms)}, one is constant or follows from the others among these "
            "members. Leave a control out."
        )


def _fit_mle(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    from statsmodels.discrete.discrete_model import Logit

    # On orthogonal columns, Newton's method converges even if the scores hardly differ.
    orthogonal, triangular = np.linalg.qr(x)
    # Nearly separated samples have log odds whose exponent overflows harmlessly.
    with np.errstate(over="ignore"):
        model = Logit(y, orthogonal).fit(disp=False, maxiter=200, warn_convergence=False)
    if not model.mle_retvals["converged"]:
        raise InsufficientDataError('The logit did not converge. Set `estimator = "firth"`.')
    inverse = np.linalg.inv(triangular)
    tests = model.t_test(inverse)
    covariance = model.cov_params(inverse)
    return tests.effect, covariance, np.column_stack([tests.conf_int(), tests.pvalue])


def _fit_firth(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    model = FirthLogit(x, y)
    beta, _ = model.fit()
    tests = np.array([model.test_coefficient(beta, term) for term in range(len(beta))])
    return beta, np.linalg.inv(model.compute_information(beta)), tests


def _predict_at_medians(x: np.ndarray, beta: np.ndarray, covariance: np.ndarray) -> list[Row]:
    grid = np.tile(np.median(x, axis=0), (CURVE_POINTS, 1))
    grid[:, 0] = np.linspace(x[:, 0].min(), x[:, 0].max(), CURVE_POINTS)
    log_odds = grid @ beta
    margin = stats.norm.ppf(0.975) * np.sqrt(((grid @ covariance) * grid).sum(axis=1))
    curves = special.expit([log_odds, log_odds - margin, log_odds + margin])
    names = ("sentiment_score", "probability", "ci_low", "ci_high")
    rows = np.vstack([grid[:, 0], curves]).T.tolist()
    return [dict(zip(names, row, strict=True)) for row in rows]
