"""Each sentence's effect on a score, by leave-one-out ablation."""

from itertools import pairwise
from typing import TypedDict

from python_assets.sentiment.scoring import TextScorer

# Each segment costs one more inference, so a long speech's segments have several sentences.
MAX_SEGMENTS = 30


class SentenceEffect(TypedDict):
    text: str
    effect: float | None


def explain_score(scorer: TextScorer, speech: str) -> list[SentenceEffect]:
    """For each sentence, the score minus the score without it; None if no text would remain."""
    sentences = scorer.preprocessor.split_sentences(speech)
    if not sentences:
        return []
    count = min(len(sentences), MAX_SEGMENTS)
    bounds = list(pairwise(index * len(sentences) // count for index in range(count + 1)))
    ablated = [sentences[:start] + sentences[end:] for start, end in bounds]
    score, *ablated_scores = scorer.score_sentences([sentences, *ablated])
    return [
        {
            "text": " ".join(sentences[start:end]),
            "effect": None if score is None or other is None else score - other,
        }
        for (start, end), other in zip(bounds, ablated_scores, strict=True)
    ]
