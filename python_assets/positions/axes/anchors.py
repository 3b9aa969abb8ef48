"""Resolves the two anchors of an axis, or raises InsufficientDataError with the reason."""

from difflib import get_close_matches

import numpy as np

from python_assets.core.errors import InsufficientDataError
from python_assets.positions.corpus import Corpus, EmbeddingSums
from python_assets.positions.topics import SIDES

AXIS_METHODS = ("pair", "generated")


def get_axis_anchors(
    corpus: Corpus, method: str, min_length: float
) -> tuple[EmbeddingSums, EmbeddingSums]:
    """Return the anchors against and in favour."""
    get_anchor = _get_pair_anchor if method == "pair" else _get_generated_anchor
    against, in_favour = (get_anchor(corpus, side) for side in SIDES)
    # `min_length` is relative to the sentences' spread, since the scale depends on the encoder.
    spread = np.sqrt(corpus.embeddings.var(axis=0).sum())
    if np.linalg.norm(in_favour.mean - against.mean) <= min_length * spread:
        raise InsufficientDataError(
            f"The two ends nearly coincide: they are under {min_length:.0%} of the spread of the "
            f"topic's sentences apart. Choose anchors that differ more in [topics.{corpus.topic}]."
        )
    return against, in_favour


def _get_pair_anchor(corpus: Corpus, side: str) -> EmbeddingSums:
    name, candidates = corpus.pair_anchors[side]
    setting = f"`anchor_{side}` in [topics.{corpus.topic}]"
    if name is None:
        raise InsufficientDataError(f"There is no anchor. Set {setting} to a member's name.")
    if not candidates:
        similar = get_close_matches(name, corpus.names, n=3, cutoff=0.5)
        raise InsufficientDataError(
            f"The anchor {name} is not in `legislators`. Fetch their speeches, or change {setting}."
            + (f" Did you mean {' or '.join(similar)}?" if similar else "")
        )
    if len(candidates) > 1:
        raise InsufficientDataError(
            f"Several members are called {name}. Set {setting} to one of {', '.join(candidates)}."
        )
    if candidates[0] not in corpus.legislators:
        raise InsufficientDataError(
            f"The anchor {name} has no opinion sentence on this topic. Run `kokkai fetch --topic "
            f"{corpus.topic}`, or change {setting}."
        )
    return corpus.legislators[candidates[0]]


def _get_generated_anchor(corpus: Corpus, side: str) -> EmbeddingSums:
    if side not in corpus.generated_anchors:
        raise InsufficientDataError(
            f"There are no anchor speeches. Write `speeches_{side}` in [topics.{corpus.topic}], or "
            "set its `question` and `model` in [positions.llm]."
        )
    return corpus.generated_anchors[side]
