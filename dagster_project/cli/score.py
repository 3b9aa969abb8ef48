import sys
from pathlib import Path
from typing import Annotated

import typer

from dagster_project.cli.run import ScorerOption
from python_assets.core.logging import report_progress
from python_assets.storage.home import Home

BATCH_SIZE = 1000


def score_texts(
    file: Annotated[Path, typer.Argument(description="CSV or JSON Lines with a `text` column.")],
    scorer: ScorerOption = None,
    explain: Annotated[
        bool,
        typer.Option("--explain", description="Add each sentence's contribution to the score."),
    ] = False,
) -> None:
    """Score your own texts as speeches are scored, and print the rows as JSON Lines."""
    import msgspec

    from python_assets.ingestion.score_input import read_texts
    from python_assets.sentiment import explanation, scorers

    model = scorers.load_scorer(Home.open(), scorer)
    rows, speeches = read_texts(file)
    with report_progress("Scoring", len(rows), " texts") as advance:
        for start in range(0, len(rows), BATCH_SIZE):
            for index, score in enumerate(model.score(speeches[start : start + BATCH_SIZE]), start):
                row = rows[index] | {"score": score}
                if explain:
                    row["sentences"] = explanation.explain_score(model, speeches[index])
                sys.stdout.buffer.write(msgspec.json.encode(row) + b"\n")
                advance(1)
