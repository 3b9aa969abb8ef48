"""Firth's logit: the likelihood times Jeffreys' prior, whose maximum is finite under separation.

Intervals and tests use the penalised likelihood, as Heinze and Schemper (2002) advise, because it
is far from quadratic in separated samples.
"""

from dataclasses import dataclass

import numpy as np
from scipy import optimize, special, stats


@dataclass(frozen=True)
class FirthLogit:
    x: np.ndarray
    y: np.ndarray

    def compute_information(self, beta: np.ndarray) -> np.ndarray:
        return self.x.T @ (self._compute_weights(beta)[:, None] * self.x)

    def fit(
        self, start: np.ndarray | None = None, fixed: int | None = None
    ) -> tuple[np.ndarray, float]:
        """Return the coefficients and penalised log likelihood. Index `fixed` is not optimised."""
        start = np.zeros(self.x.shape[1]) if start is None else start
        # Orthonormal search directions make the optimiser independent of the terms' scales.
        free = np.delete(np.eye(len(start)), [] if fixed is None else [fixed], axis=1)
        directions = free @ np.linalg.inv(np.linalg.qr(self.x @ free, mode="r"))

        def compute_loss(step: np.ndarray) -> tuple[float, np.ndarray]:
            value, gradient = self._evaluate_likelihood(start + directions @ step)
            return -value, -gradient @ directions

        result = optimize.minimize(
            compute_loss, np.zeros(free.shape[1]), jac=True, method="BFGS", options={"gtol": 1e-9}
        )
        return start + directions @ result.x, -result.fun

    def test_coefficient(self, beta: np.ndarray, term: int) -> tuple[float, float, float]:
        """Return the bounds of the 95% profile interval, and the p-value against zero."""
        max_likelihood, _ = self._evaluate_likelihood(beta)
        covariance = np.linalg.inv(self.compute_information(beta))
        error = np.sqrt(covariance[term, term])

        def compute_deviance(value: float) -> float:
            start = beta + covariance[term] / error**2 * (value - beta[term])
            return 2 * (max_likelihood - self.fit(start, fixed=term)[1])

        def compute_excess(value: float) -> float:
            return compute_deviance(value) - stats.chi2.ppf(0.95, 1)

        def find_bound(step: float) -> float:
            while compute_excess(beta[term] + step) < 0:
                step *= 1.5
            return optimize.brentq(compute_excess, beta[term], beta[term] + step, xtol=1e-8 * error)

        p_value = float(stats.chi2.sf(compute_deviance(0), 1))
        return find_bound(-2 * error), find_bound(2 * error), p_value

    def _compute_weights(self, beta: np.ndarray) -> np.ndarray:
        log_odds = self.x @ beta
        # The floor keeps the information matrix invertible at extreme log odds.
        return np.maximum(special.expit(log_odds) * special.expit(-log_odds), 1e-200)

    def _evaluate_likelihood(self, beta: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = self.x @ beta
        q, r = np.linalg.qr(np.sqrt(self._compute_weights(beta))[:, None] * self.x)
        penalty = np.log(np.maximum(np.abs(np.diag(r)), 1e-200)).sum()
        probability, leverage = special.expit(log_odds), (q**2).sum(axis=1)
        likelihood = float(special.log_expit((2 * self.y - 1) * log_odds).sum() + penalty)
        return likelihood, self.x.T @ (self.y - probability + leverage * (0.5 - probability))
