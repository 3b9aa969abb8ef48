"""Projects the mean embeddings of a topic's legislators and anchors to two dimensions."""

from typing import Any

import numpy as np

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.corpus import Corpus
from python_assets.positions.structure.reduction import create_umap

MIN_LEGISLATORS = 10


def project_corpus(corpus: Corpus, seed: int) -> list[dict[str, Any]]:
    """Return a point for each legislator, and one for each side's anchor speeches."""
    if len(corpus.legislators) < MIN_LEGISLATORS:
        raise InsufficientDataError(
            f"A map needs {MIN_LEGISLATORS} people with opinion sentences, and there are "
            f"{len(corpus.legislators)}. Add minutes with `kokkai fetch --topic {corpus.topic}`."
        )
    keys = [{"legislator_id": key} for key in corpus.legislators]
    keys += [{"generated_side": side} for side in corpus.generated_anchors]
    speakers = (*corpus.legislators.values(), *corpus.generated_anchors.values())
    means = np.array([sums.mean for sums in speakers])
    points = create_umap(len(means), dimensions=2, min_dist=0.1, seed=seed).fit_transform(means)
    return [key | {"x": x, "y": y} for key, (x, y) in zip(keys, points.tolist(), strict=True)]
