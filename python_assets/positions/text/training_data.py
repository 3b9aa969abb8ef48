"""Collects the stance models' training data in one pass over a topic's sentences."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy import sparse

from python_assets.positions.meeting_scores import MEETING_KEY
from python_assets.positions.recency_weights import compute_recency_weights
from python_assets.positions.text.examples import select_labelled_examples, select_pair_examples
from python_assets.positions.text.features import EXTRA_COLUMNS, NGRAM_COLUMNS, extract_features
from python_assets.settings.positions import TextSettings, Topic

MIN_SENTENCES_PER_NGRAM = 5
MIN_WEIGHT_PER_SIDE = 5


@dataclass(frozen=True)
class TrainingData:
    columns: np.ndarray  # the features in use; the matrices have only these
    frequency: np.ndarray  # the share of sentences that contain each n-gram in use
    legislators: pd.DataFrame  # `legislator_id`, `data_weight` (0-1) of the reference legislators
    legislator_vectors: sparse.csr_array
    examples: pd.DataFrame  # `stance`; `legislator_id` and `meeting_id` if it is a label
    example_vectors: sparse.csr_array
    shift_legislators: pd.DataFrame  # those who spoke both in government and in opposition
    shift_vectors: sparse.csr_array  # their mean vector in government minus that in opposition


def collect_training_data(
    batches: Iterable[pd.DataFrame],
    topic_name: str,
    topic: Topic,
    written: pd.DataFrame,
    pair: dict[str, str],
    reference: Collection[str],
    settings: TextSettings,
) -> TrainingData:
    """`pair` maps anchors to sides. Vectors are kept only for the legislators in `reference`."""
    counts = np.zeros(NGRAM_COLUMNS + EXTRA_COLUMNS)
    legislators, vectors, labelled, from_pair, shift_ids, shifts = [], [], [], [], [], []
    for batch in batches:
        features = extract_features(batch["text"], topic)
        counts += np.bincount(features.indices, minlength=len(counts))
        if settings.use_labels:
            labelled.append(select_labelled_examples(topic_name, batch))
        from_pair.append(select_pair_examples(pair, batch))

        rows = batch[batch["legislator_id"].isin(reference)]
        weights = rows["weight"] * compute_recency_weights(rows, settings.half_life_years)
        totals = weights.groupby(rows["legislator_id"]).sum()
        data_weights = totals / (totals + settings.prior_weight)
        legislators.append(data_weights.rename("data_weight").reset_index())
        vectors.append(_build_mean_matrix(batch, weights, totals.index) @ features)

        ids, shift_matrix = _build_shift_matrix(batch, rows[~rows["in_office"]])
        shift_ids += ids.tolist()
        shifts.append(shift_matrix @ features)

    examples = pd.concat([*labelled, written], ignore_index=True)
    if not ((examples["stance"] > 0).any() and (examples["stance"] < 0).any()):
        examples = pd.concat([examples, *from_pair], ignore_index=True)
    ngrams = np.flatnonzero(counts[:NGRAM_COLUMNS] >= MIN_SENTENCES_PER_NGRAM)
    columns = np.concatenate([ngrams, NGRAM_COLUMNS + np.arange(EXTRA_COLUMNS)])
    return TrainingData(
        columns,
        frequency=counts[ngrams] / counts[-1],
        legislators=pd.concat(legislators, ignore_index=True),
        legislator_vectors=sparse.vstack([part[:, columns] for part in vectors], format="csr"),
        examples=examples.reindex(columns=["stance", *MEETING_KEY]).astype({"stance": float}),
        example_vectors=extract_features(examples["text"], topic)[:, columns],
        shift_legislators=pd.DataFrame({"legislator_id": shift_ids}),
        shift_vectors=sparse.vstack([part[:, columns] for part in shifts], format="csr"),
    )


def _build_shift_matrix(
    batch: pd.DataFrame, candidates: pd.DataFrame
) -> tuple[pd.Index, sparse.csr_array]:
    """Return the IDs with enough weight on both sides, and the matrix of their mean differences."""
    totals = candidates.groupby(["legislator_id", "is_government"])["weight"].sum()
    side_counts = (totals >= MIN_WEIGHT_PER_SIDE).groupby("legislator_id").sum()
    ids = side_counts.index[side_counts == 2]
    rows = candidates[candidates["legislator_id"].isin(ids)].dropna(subset="is_government")
    government, opposition = (
        _build_mean_matrix(batch, rows["weight"][rows["is_government"] == side], ids)
        for side in (True, False)
    )
    return ids, government - opposition


def _build_mean_matrix(batch: pd.DataFrame, weights: pd.Series, ids: pd.Index) -> sparse.csr_array:
    """Return the matrix that maps the rows of `batch` to a weighted mean for each of `ids`."""
    speakers = batch["legislator_id"][weights.index]
    shares = (weights / weights.groupby(speakers).transform("sum")).to_numpy(np.float32)
    coordinates = ids.get_indexer(speakers), weights.index.to_numpy()
    return sparse.csr_array((shares, coordinates), shape=(len(ids), len(batch)))
