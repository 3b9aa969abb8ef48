"""The speeches to score, and repeatable random samples of them, ordered by text hash."""

from python_assets.steps.context import StepContext
from python_assets.steps.inputs import DbtModel

SPEECHES_TO_SCORE = DbtModel("input_speeches_to_score", "batch, text_hash, is_search_hit")


def build_sample_query(count: int) -> str:
    """Topic hits are selected by keywords, so they only fill a sample that would be too small."""
    return f"from input_speeches_to_score order by is_search_hit, text_hash limit {count}"


def sample_speeches(context: StepContext, count: int) -> list[str]:
    texts = context.read_speech_texts(build_sample_query(count))
    return [texts[text_hash] for text_hash in sorted(texts)]
