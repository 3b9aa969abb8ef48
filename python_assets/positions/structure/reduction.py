"""Seeded UMAP, for the map of legislators and for clustering sentences into themes."""

from typing import Any

NEIGHBOURS = 15
EPOCHS = 200  # UMAP's default for large data; for small data it is 500


def create_umap(point_count: int, dimensions: int, min_dist: float, seed: int) -> Any:
    """Return a reducer that is deterministic for the same points in the same order."""
    from umap import UMAP

    return UMAP(
        n_neighbors=min(NEIGHBOURS, point_count - 1),
        n_components=dimensions,
        min_dist=min_dist,
        n_epochs=EPOCHS,
        metric="cosine",
        random_state=seed,
        n_jobs=1,
        init="pca",  # the spectral default is not reproducible on a disconnected neighbour graph
        compatibility_layout=True,
    )
