"""The anchor speeches of each topic's `generated` axis."""

from python_assets.core.hashing import hash_text
from python_assets.japanese.text import split_sentences
from python_assets.positions.axes import llm
from python_assets.positions.datasets import ANCHOR_SPEECHES
from python_assets.positions.topics import SIDES, get_enabled_topics
from python_assets.settings.positions import BUILT_IN_TOPICS, Topic
from python_assets.steps.context import Outputs, StepContext

STANCES = {"against": "反対", "for": "賛成"}
BUILT_IN_SPEECHES = {
    speech
    for topic in BUILT_IN_TOPICS.values()
    for side in SIDES
    for speech in topic[f"speeches_{side}"]
}


def compute_anchor_speeches(context: StepContext) -> Outputs:
    """Select each topic's speeches: the user's, else the language model's, else the built-in."""
    rows = [
        {"topic": name, "side": side, "speech_number": number, "author": author, "text": text}
        | {"sentences": [{"text_hash": hash_text(s), "text": s} for s in split_sentences(text)]}
        for name, topic in get_enabled_topics(context.settings).items()
        for side in SIDES
        for number, (author, text) in enumerate(_get_speeches(context, topic, side), start=1)
    ]
    return {ANCHOR_SPEECHES: rows}


def _get_speeches(context: StepContext, topic: Topic, side: str) -> list[tuple[str, str]]:
    settings = context.settings.positions.llm
    configured = topic.speeches_for if side == "for" else topic.speeches_against
    is_custom = not BUILT_IN_SPEECHES.issuperset(configured)
    if is_custom or not (settings.model and topic.question):
        return [
            ("model-written (built in)" if text in BUILT_IN_SPEECHES else "user", text)
            for text in configured
        ]
    prompt = settings.prompt.replace("{stance}", STANCES[side])
    prompt = prompt.replace("{question}", topic.question)
    return [
        (f"model-written ({settings.model})", llm.get_reply(context, prompt, number))
        for number in range(settings.speeches_per_side)
    ]
