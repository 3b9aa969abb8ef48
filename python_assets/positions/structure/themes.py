"""Clusters a group of legislators' opinion sentences into themes, with BERTopic."""

from collections.abc import Collection
from typing import Any

import numpy as np

from python_assets.core.errors import InsufficientDataError
from python_assets.japanese.nouns import extract_noun_phrases
from python_assets.positions.corpus import Corpus
from python_assets.positions.structure.reduction import create_umap

MIN_SENTENCES = 30
OUTLIER_THEME = -1


def find_themes(
    corpus: Corpus, legislator_ids: Collection[str], sample_size: int, seed: int
) -> list[dict[str, Any]]:
    """Return the themes of these legislators' opinion sentences, numbered from the largest."""
    # Sorting by `text_hash` gives a deterministic pseudo-random order.
    selected = corpus.sentences[corpus.sentences["legislator_id"].isin(legislator_ids)]
    distinct = selected.drop_duplicates("text_hash").sort_values("text_hash")
    # Round-robin over legislators, or a few ministers would dominate their tercile's sample.
    rounds = distinct.groupby("legislator_id").cumcount()
    sample = distinct.loc[rounds.sort_values(kind="stable").index[:sample_size]]
    sample = sample.assign(nouns=[" ".join(extract_noun_phrases(text)) for text in sample["text"]])
    if len(sample) < MIN_SENTENCES:
        raise InsufficientDataError(
            f"Themes need {MIN_SENTENCES} different opinion sentences, and there are "
            f"{len(sample)}. Add minutes with `kokkai fetch --topic {corpus.topic}`."
        )
    embeddings = corpus.embeddings[sample.index]
    model = _create_bertopic(len(sample), seed)
    assignments = np.array(model.fit_transform(sample["nouns"].tolist(), embeddings)[0])

    themes, sentence_ids = [], sample["sentence_id"].to_numpy()
    for theme in sorted(set(assignments.tolist()) - {OUTLIER_THEME}):
        cluster = embeddings[assignments == theme]
        central_index = np.linalg.norm(cluster - cluster.mean(axis=0), axis=1).argmin()
        row = {
            "theme": theme,
            "words": [word for word, _ in model.get_topic(theme) if word],
            "n_sentences": len(cluster),
            "n_sampled": len(sample),
            "example_sentence_id": sentence_ids[assignments == theme][central_index],
        }
        themes.append(row)
    if not themes:
        raise InsufficientDataError(f"The {len(sample)} sentences fall into no distinct groups.")
    return themes


def _create_bertopic(sample_size: int, seed: int) -> Any:
    from bertopic import BERTopic
    from bertopic.vectorizers import ClassTfidfTransformer
    from sklearn.cluster import HDBSCAN
    from sklearn.feature_extraction.text import CountVectorizer

    return BERTopic(
        language="multilingual",  # the default strips everything but ASCII
        umap_model=create_umap(sample_size, dimensions=5, min_dist=0.0, seed=seed),
        # With the default selection method, a topic's sentences tend to form a single cluster.
        hdbscan_model=HDBSCAN(
            min_cluster_size=max(5, sample_size // 100), cluster_selection_method="leaf", copy=True
        ),
        vectorizer_model=CountVectorizer(analyzer=str.split),
        ctfidf_model=ClassTfidfTransformer(reduce_frequent_words=True),
    )
