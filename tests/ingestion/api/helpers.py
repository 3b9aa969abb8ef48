"""The steps of `kokkai fetch` and `kokkai update` without Dagster, and readers of the result."""

import duckdb

from python_assets.ingestion.api import fetch as downloads
from python_assets.ingestion.api import update as updates
from python_assets.ingestion.api.download_context import open_download
from python_assets.ingestion.api.subscriptions import parse_spans
from python_assets.storage.schemas.minutes import MINUTES


def fetch_sessions(home, sessions=None, first_day=None, last_day=None, refresh=False, **options):
    with open_download(home) as download:
        for span in parse_spans(sessions, first_day, last_day):
            selected = downloads.find_sessions_to_fetch(download, span, refresh)
            list(downloads.fetch_sessions(download, selected, span, refresh, **options))
            downloads.add_span_subscription(download, span)


def fetch_searches(home, *searches):
    with open_download(home) as download:
        return downloads.fetch_searches(download, searches)


def run_update(home, reread=True):
    with open_download(home) as download:
        return updates.update_subscriptions(download, reread)


def read_stored_speeches(home, origin="fetched"):
    """Each speech's group and text in its latest stored version."""
    key = "meeting_id" if origin == "fetched" else "speech_id"
    rows = duckdb.sql(
        f"select speech_id, speaker_group, coalesce(text, header) "
        f"from {MINUTES.get_scan_sql(home)} where origin = '{origin}' "
        f"qualify received_at = max(received_at) over (partition by {key})"
    ).fetchall()
    return {speech_id: (group, text) for speech_id, group, text in rows if speech_id}


def get_served_speeches(meetings, words=""):
    return {
        speech["speechID"]: (speech["speakerGroup"], speech["speech"].split("　")[-1])
        for meeting in meetings
        for speech in meeting["speechRecord"]
        if words in speech["speech"]
    }


def list_batches(home):
    return sorted((home.raw / "minutes").glob("*.gz"))
