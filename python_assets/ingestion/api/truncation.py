"""Tell a blank or truncated meeting from a correction, by comparing it with the stored version."""

from datetime import datetime

from python_assets.ingestion.api.stored_minutes import Row
from python_assets.ingestion.minutes.parser import MAX_TAIL_SHARE

# A correction of several speeches retains at least this share of the characters.
MIN_TEXT_SHARE = 0.5


def describe_truncation(received: list[Row], stored: list[Row], listed_count: int) -> str | None:
    """Return why `received` is incomplete, or None. Both lists are sorted by `speech_order`.

    `stored` is empty for a new meeting. `listed_count` is its speech count in /meeting_list.
    """
    received_texts, stored_texts = _get_texts(received), _get_texts(stored)
    blank_count = received_texts.count("")
    if not received_texts:
        return "no speeches"
    if len(received) < listed_count:
        return f"{len(received)} of {listed_count} listed speeches"
    # One blank speech must not keep the rest of a new meeting out.
    if blank_count > (stored_texts.count("") if stored else (len(received) - 1) / 2):
        return f"{blank_count} empty texts"
    if not stored:
        return None
    # A deletion elsewhere may renumber the speeches, but it retains the last text.
    if received_texts[-1] != stored_texts[-1] or received_texts == stored_texts[: len(received)]:
        tail_count = sum(row["speech_order"] > received[-1]["speech_order"] for row in stored)
        is_revised = _get_update_time(received) > _get_update_time(stored)
        if tail_count > (max(1, MAX_TAIL_SHARE * len(stored)) if is_revised else 0):
            return f"the last {tail_count} of {len(stored)} speeches missing"
    text_share = sum(map(len, received_texts)) / max(sum(map(len, stored_texts)), 1)
    if text_share < MIN_TEXT_SHARE and len(set(stored_texts) - set(received_texts)) > 1:
        return f"{text_share:.0%} of the stored text"
    return None


def _get_texts(rows: list[Row]) -> list[str]:
    return [(row["text"] or row["header"] or "").strip() for row in rows]


def _get_update_time(rows: list[Row]) -> datetime:
    return max(row["updated_at"] or datetime.min for row in rows)
