"""Ridge regression on wide sparse rows, refitted cheaply to any subset of them."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

BLOCK_COLUMNS = 16_384


@dataclass(frozen=True)
class Fit:
    weights: np.ndarray  # feature by target
    loo_predictions: np.ndarray  # row by target: leave-one-out predictions


class Ridge:
    def __init__(self, rows: sparse.csr_array, scales: np.ndarray) -> None:
        """A feature with a larger scale is penalised less."""
        self._scales = scales.astype(np.float32)
        self._rows = sparse.csc_array(rows * self._scales)
        self.gram = _compute_gram(self._rows)

    def fit(self, indices: np.ndarray, targets: np.ndarray, penalties: np.ndarray) -> Fit:
        """`targets` and `penalties` have a row for each of the row `indices`."""
        inverse = linalg.inv(self.gram[np.ix_(indices, indices)] + np.diag(penalties))
        duals = np.zeros((len(self.gram), targets.shape[1]), np.float32)
        duals[indices] = inverse @ targets
        return Fit(
            weights=(self._rows.T @ duals) * self._scales[:, None],
            loo_predictions=targets - duals[indices] / np.diag(inverse)[:, None],
        )


def _compute_gram(rows: sparse.csc_array) -> np.ndarray:
    """Multiply frequent features as dense blocks with BLAS, since their sparse product is slow."""
    is_common = np.diff(rows.indptr) > rows.shape[0] / 20
    common, rare = rows[:, is_common], rows[:, ~is_common]
    gram = (rare @ rare.T).toarray().astype(np.float64)
    for start in range(0, common.shape[1], BLOCK_COLUMNS):
        block = common[:, start : start + BLOCK_COLUMNS].toarray()
        gram += block @ block.T
    return np.asarray(gram)
