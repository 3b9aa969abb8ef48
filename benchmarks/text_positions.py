"""The `text` method's diagnostics under other settings, without changing the home.

    KOKKAI_POSITIONS__TEXT__PARTY_SHARE=0 python benchmarks/text_positions.py defence nuclear

With --as-new-topic, training uses only anchor speeches and party positions: no labels or phrases.
"""

import argparse
import os
from datetime import date

import pandas as pd

from python_assets.pipeline import STEPS
from python_assets.positions.estimation.affiliations import (
    APPEARANCES_QUERY,
    LOWER_HOUSE_QUERY,
    read_affiliations,
)
from python_assets.positions.estimation.diagnostics import Diagnostics
from python_assets.positions.meeting_scores import MEETING_KEY
from python_assets.positions.text.scoring import score_text
from python_assets.steps.context import StepContext
from python_assets.storage.home import Home


def compute_diagnostics(home: Home, topic: str) -> pd.DataFrame:
    context = StepContext(STEPS["positions"], home, topic)
    latest = read_affiliations(context, topic)(date.max)
    scores, labels = score_text(context, latest)
    meetings = scores.meetings.merge(context.query(APPEARANCES_QUERY), on=MEETING_KEY)
    lower_house = latest[latest.index.isin(context.query(LOWER_HOUSE_QUERY)["legislator_id"])]
    diagnostics = Diagnostics("text", meetings, lower_house, home.settings.positions)
    rows = diagnostics.compute_metrics(labels)
    return pd.DataFrame(rows).pivot(index="metric", columns="measure", values="value")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("topics", nargs="+")
    parser.add_argument("--as-new-topic", action="store_true")
    arguments = parser.parse_args()
    if arguments.as_new_topic:
        os.environ["KOKKAI_POSITIONS__TEXT__USE_LABELS"] = "false"
        for topic in arguments.topics:
            for side in ("FOR", "AGAINST"):
                os.environ[f"KOKKAI_TOPICS__{topic.upper()}__PHRASES_{side}"] = "[]"
    home = Home.open()
    with home.lock():
        for topic in arguments.topics:
            print(
                topic, compute_diagnostics(home, topic).round(2).to_string(), sep="\n", flush=True
            )


if __name__ == "__main__":
    main()
