"""Generate the text of a speech from its true sentiment and position."""

from random import Random

from python_assets.synthetic.members import Member
from python_assets.synthetic.phrases import render_template

OPINION_SHARE = 0.45
GREETING_SHARE = 0.3
DEBATE_SENTENCES = 9
# A closing debate's sentiment is shifted this many points toward its stance.
DEBATE_SHIFT = 25.0

# The label names and numbers of L(u)PIN's sentence types.
_SENTENCE_TYPES = {
    "fact": ("事実文", 0),
    "question": ("質問文", 1),
    "description": ("説明文", 2),
    "opinion": ("意見文", 3),
    "other": ("その他", 4),
}
_TOPICS = ("defence", "nuclear")


def generate_question(rng: Random, member: Member, sentiment: float, mean_sentences: float) -> str:
    """A member's turn: appraisals, sometimes an opinion on a topic, and often a question."""
    length = round(rng.gammavariate(8, mean_sentences / 8))
    rest = []
    if member.anchor_topic or rng.random() < OPINION_SHARE:
        topic = member.anchor_topic or rng.choice(_TOPICS)
        if rng.random() < 0.3:
            kind = rng.choice(("fact", "description", "question"))
            rest.append(render_template(rng, topic, kind))
        rest += [
            render_template(rng, topic, "for" if is_for else "against")
            for is_for in _sample_flags(rng, max(2, length // 4), member.positions[topic])
        ]
    if rng.random() < 0.4:
        rest.append(render_template(rng, "general", "question"))
    return _join_paragraphs(_generate_appraisals(rng, max(3, length - len(rest)), sentiment), rest)


def generate_debate(rng: Random, group: str, bill: str, sentiment: float) -> tuple[str, str, bool]:
    """A closing debate: its text, its stance, and whether it opens with a greeting."""
    is_pro, greets = sentiment >= 50, rng.random() < GREETING_SHARE
    slots = {"group": group, "bill": bill, "stance": "賛成" if is_pro else "反対"}
    opening = [render_template(rng, "debate", "greeting")] if greets else []
    opening.append(render_template(rng, "debate", "opening", **slots))
    shift = DEBATE_SHIFT if is_pro else -DEBATE_SHIFT
    body = _generate_appraisals(rng, DEBATE_SENTENCES, min(100.0, max(0.0, sentiment + shift)))
    text = _join_paragraphs(opening, body, [render_template(rng, "debate", "closing", **slots)])
    return text + rng.choice(("", "（拍手）")), "pro" if is_pro else "con", greets


def generate_answer(rng: Random, mean_sentences: float) -> str:
    length = max(1, round(rng.gammavariate(8, mean_sentences / 8)) - 1)
    kinds = (rng.choice(("fact", "description")) for _ in range(length))
    body = [render_template(rng, "general", kind) for kind in kinds]
    return _join_paragraphs([render_template(rng, "general", "reply")], body)


def generate_labelled_sentences(rng: Random, count: int) -> list[dict[str, object]]:
    """`count` distinct training rows for the sentence-type classifier, labelled by template."""
    labels: dict[str, tuple[str, int]] = {}
    while len(labels) < count:
        kind = rng.choice((*_SENTENCE_TYPES, "opinion"))
        section = "general" if kind == "other" else rng.choice(("general", *_TOPICS))
        sides = ("approving", "critical") if section == "general" else ("for", "against")
        text = render_template(rng, section, rng.choice(sides) if kind == "opinion" else kind)
        labels[text] = _SENTENCE_TYPES[kind]
    return [
        {"speech": text, "label": label, "label_id": label_id, "record_position": index // 4}
        for index, (text, (label, label_id)) in enumerate(labels.items())
    ]


def _generate_appraisals(rng: Random, count: int, sentiment: float) -> list[str]:
    return [
        render_template(rng, "general", "approving" if approves else "critical")
        for approves in _sample_flags(rng, count, sentiment / 100)
    ]


def _sample_flags(rng: Random, count: int, share: float) -> list[bool]:
    """`count` flags, `share` of them true. Stochastic rounding is unbiased, with low variance."""
    true_count = int(count * share + rng.random())
    flags = [index < true_count for index in range(count)]
    rng.shuffle(flags)
    return flags


def _join_paragraphs(*paragraphs: list[str]) -> str:
    return "\r\n\u3000".join("。".join(sentences) + "。" for sentences in paragraphs if sentences)
