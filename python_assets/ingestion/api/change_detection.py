"""Detect changed sessions from meeting counts. It takes one request if none has changed."""

from collections.abc import Mapping

from python_assets.ingestion.api.client import ApiClient
from python_assets.ingestion.api.download_context import DownloadContext
from python_assets.ingestion.api.subscriptions import Span


def count_meetings(client: ApiClient, span: Span) -> int:
    return client.count_records("meeting_list", span.to_query())


def find_changed_sessions(
    download: DownloadContext, span: Span, stored_counts: Mapping[int, int]
) -> list[int]:
    """Bisect `span` for the sessions whose meeting count differs from `stored_counts`."""

    def search(first: int, last: int, count: int) -> list[int]:
        expected = [n for session, n in stored_counts.items() if first <= session <= last]
        if count == sum(expected):
            return []
        if first == last:
            return [first]
        newest = download.newest_speech.session if download.newest_speech else 0
        if not (expected or span.first_day or span.last_day) and last <= newest:
            return list(range(first, last + 1))  # every past session has meetings
        middle = newest if first <= newest < last else (first + last) // 2
        lower_count = count_meetings(download.client, span.replace_sessions(first, middle))
        return search(first, middle, lower_count) + search(middle + 1, last, count - lower_count)

    return search(span.first_session, span.last_session, count_meetings(download.client, span))
