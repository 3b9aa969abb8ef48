"""Writes the topics in the settings as a dataset for dbt."""

from python_assets.core import hashing
from python_assets.japanese.spelling import add_full_width_forms
from python_assets.positions.datasets import TOPICS
from python_assets.settings import Settings
from python_assets.settings.positions import Topic
from python_assets.steps.context import Outputs, StepContext

SIDES = ("against", "for")


def get_enabled_topics(settings: Settings) -> dict[str, Topic]:
    return {name: topic for name, topic in sorted(settings.topics.items()) if topic.enabled}


def list_spellings(topic: Topic) -> list[str]:
    return add_full_width_forms(topic.keywords)


def list_keywords(settings: Settings) -> list[str]:
    topics = get_enabled_topics(settings).values()
    return sorted({word for topic in topics for word in list_spellings(topic)})


def compute_topics(context: StepContext) -> Outputs:
    # dbt searches all minutes again when this changes.
    keywords_digest = hashing.compute_digest(list_keywords(context.settings))
    rows = [
        {
            "topic": name,
            "keywords": list_spellings(topic),
            "roles": sorted(set(context.settings.positions.roles)),
            "anchor_for": topic.anchor_for,
            "anchor_against": topic.anchor_against,
            "splitter_id": keywords_digest,
        }
        for name, topic in get_enabled_topics(context.settings).items()
    ]
    return {TOPICS: rows}
