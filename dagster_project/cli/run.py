from typing import Annotated, Literal

import typer

from dagster_project.launch import build
from python_assets.core.errors import UserError
from python_assets.sentiment.scorer_selection import ScorerName
from python_assets.storage.home import Home

ScorerOption = Annotated[
    ScorerName | None,
    typer.Option(
        description="bert is exact; fast is a student of it, hundreds of times quicker. The "
        "default is that of the last run, or bert."
    ),
]


def run_pipeline(
    until: Annotated[
        Literal["warehouse"] | None,
        typer.Option(description="Skip training, inference and analyses."),
    ] = None,
    scorer: ScorerOption = None,
    retrain: Annotated[bool, typer.Option("--retrain", description="Train new models.")] = False,
) -> None:
    """Run the stale steps, then publish warehouse.duckdb. Downloads no minutes."""
    if until and retrain:
        raise UserError("`--until warehouse` skips training; omit it to use `--retrain`.")
    build(Home.open(), until_warehouse=until is not None, retrain=retrain, scorer=scorer)
