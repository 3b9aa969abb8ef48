"""Two linear models of stance and their blend, each trained without one fold's legislators.

`examples` is trained on sentences of known stance, and uses no party. `parties` is trained to
predict the expert position of a legislator's party from their speech. From both, part of the
direction in which speech shifts when a party enters government is removed. Both are then scaled so
that the reference legislators have mean 0 and standard deviation 1.
"""

import numpy as np
import pandas as pd

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.text.ridge import Ridge
from python_assets.positions.text.speeches import get_fold
from python_assets.positions.text.training_data import TrainingData
from python_assets.settings.positions import PositionsSettings

# The columns of every model: the real fit, placebo fits to shuffled targets, and the deviations
# from the real fit under a wild bootstrap of the residuals.
PLACEBO_COUNT, REPLICATE_COUNT = 5, 20
COLUMN_COUNT = 1 + PLACEBO_COUNT + REPLICATE_COUNT
PLACEBOS = slice(1, 1 + PLACEBO_COUNT)
REPLICATES = slice(1 + PLACEBO_COUNT, None)

COMPONENTS = ("examples", "parties")
EXAMPLE_PENALTY, PHRASE_SCALE = 0.7, 0.15
PARTY_PENALTY, PARTY_RARITY_EXPONENT = 0.2, 0.4
MIN_TRAINING_LEGISLATORS = 20
# Below this leave-one-out correlation, the party model's share falls linearly to 0.
FULL_SHARE_CORRELATION = 0.4


class StanceModels:
    def __init__(
        self, data: TrainingData, affiliations: pd.DataFrame, settings: PositionsSettings
    ) -> None:
        """`affiliations` gives `party_id` and `expert_position` by `legislator_id`."""
        self._data, self._settings, self._seed = data, settings.text, settings.seed
        self._legislators = data.legislators.join(affiliations, on="legislator_id")
        self._legislator_folds = _get_folds(data.legislators)
        self._example_folds = _get_folds(data.examples)

        idf = _normalize_scales(-np.log(data.frequency), data.frequency)
        example_scales = np.r_[idf, PHRASE_SCALE, PHRASE_SCALE, 0.1]
        self._example_ridge = Ridge(data.example_vectors, example_scales)
        rarity = _normalize_scales(data.frequency**-PARTY_RARITY_EXPONENT, data.frequency)
        self._party_ridge = Ridge(data.legislator_vectors, np.r_[rarity, 0, 0, 1])
        self._rarity = np.r_[rarity, 0, 0, 0].astype(np.float32)
        gram = self._party_ridge.gram
        self._median_variance = np.median(np.diag(gram) - 2 * gram.mean(axis=0) + gram.mean())

    def fit_fold(self, fold: int) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Return the blend's weights (feature by column), and each component's real weights."""
        rng = np.random.default_rng([self._seed, fold])
        examples = self._fit_examples(fold, rng)
        parties, quality = self._fit_parties(fold, rng)
        if examples is None and parties is None:
            raise InsufficientDataError("Nothing says which words are for and which against.")
        components = zip(COMPONENTS, (examples, parties), strict=True)
        share = 1 if examples is None else self._settings.party_share * quality
        shares = dict(zip(COMPONENTS, (1 - share, share), strict=True))
        fitted = {name: weights for name, weights in components if weights is not None}
        blend = np.sum([np.float32(shares[name]) * w for name, w in fitted.items()], axis=0)
        return blend, {name: weights[:, 0] for name, weights in fitted.items()}

    def _fit_examples(self, fold: int, rng: np.random.Generator) -> np.ndarray | None:
        indices = np.flatnonzero(self._example_folds != fold)
        stances = self._data.examples["stance"].to_numpy()[indices]
        if not ((stances > 0).any() and (stances < 0).any()):
            return None
        penalties = np.full(len(indices), EXAMPLE_PENALTY)
        weights, _ = _fit(self._example_ridge, indices, stances, penalties, rng)
        weights -= self._project_on_government(weights, fold)
        positions = self._data.legislator_vectors @ weights
        return _standardize(weights, positions, self._legislators["data_weight"].to_numpy())

    def _fit_parties(self, fold: int, rng: np.random.Generator) -> tuple[np.ndarray | None, float]:
        training = self._legislators[self._legislator_folds != fold]
        training = training.dropna(subset="expert_position")
        if len(training) < MIN_TRAINING_LEGISLATORS or training["expert_position"].nunique() < 2:
            return None, 0
        targets, data_weight = training[["expert_position", "data_weight"]].to_numpy().T
        # Small parties are upweighted, or the model would only separate the two largest.
        row_weights = data_weight / training.groupby("party_id").transform("size").to_numpy() ** 0.5
        penalties = PARTY_PENALTY * self._median_variance * row_weights.mean() / row_weights
        indices = training.index.to_numpy()
        weights, predictions = _fit(self._party_ridge, indices, targets, penalties, rng)
        correlation = np.corrcoef(predictions[:, 0], targets)[0, 1]
        quality = float(np.clip(correlation / FULL_SHARE_CORRELATION, 0, 1))
        if quality == 0:
            return None, 0
        government = self._project_on_government(weights, fold)
        predictions -= (self._data.legislator_vectors @ government)[indices]
        return _standardize(weights - government, predictions, data_weight), quality

    def _project_on_government(self, weights: np.ndarray, fold: int) -> np.ndarray:
        """Project `weights` onto the other folds' mean shift from opposition to government."""
        shifts = self._data.shift_vectors[_get_folds(self._data.shift_legislators) != fold]
        if shifts.shape[0] < MIN_TRAINING_LEGISLATORS:
            return np.zeros_like(weights)
        mean_shift = shifts.mean(axis=0)
        direction = mean_shift * self._rarity**2
        coefficients = mean_shift @ weights / max(mean_shift @ direction, 1e-12)
        return np.outer(direction, self._settings.government_discount * coefficients)


def _get_folds(rows: pd.DataFrame) -> np.ndarray:
    """A written example has no `legislator_id`, and gets fold -1."""
    return np.array([get_fold(i) if isinstance(i, str) else -1 for i in rows["legislator_id"]])


def _normalize_scales(scales: np.ndarray, frequency: np.ndarray) -> np.ndarray:
    """Rescale `scales` so that a typical sentence vector keeps unit length."""
    return scales / np.sqrt(np.average(scales**2, weights=frequency))


def _fit(
    ridge: Ridge,
    indices: np.ndarray,
    targets: np.ndarray,
    penalties: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """Return weights and leave-one-out predictions for the real, placebo and bootstrap columns."""
    shuffled = [rng.permutation(targets) for _ in range(PLACEBO_COUNT)]
    fit = ridge.fit(indices, np.column_stack([targets, *shuffled]), penalties)
    residuals = (targets - fit.loo_predictions[:, 0])[:, None]
    signs = rng.choice([-1, 1], (len(indices), REPLICATE_COUNT))
    fits = fit, ridge.fit(indices, residuals * signs, penalties)
    return np.hstack([f.weights for f in fits]), np.hstack([f.loo_predictions for f in fits])


def _standardize(weights: np.ndarray, positions: np.ndarray, data_weight: np.ndarray) -> np.ndarray:
    centres = np.average(positions, axis=0, weights=data_weight)
    spreads = np.sqrt(np.average((positions - centres) ** 2, axis=0, weights=data_weight))
    if spreads[0] < 1e-6:
        raise InsufficientDataError(
            "The members' sentences do not differ in any word that was learned."
        )
    spreads[REPLICATES] = spreads[0]
    weights[-1] -= centres
    return np.asarray(weights / np.maximum(spreads, 1e-6), np.float32)
