from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from dagster_project.launch import upgrade_build_database
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.storage.home import Home

app = typer.Typer(
    description="Check the sentiment score against people's judgements of pairs of speeches.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
StudyName = Annotated[str, typer.Option(description="The study's name.")]


@app.command("draw")
def draw_study_sample(
    name: StudyName = "main",
    coders: Annotated[int, typer.Option(ge=1, le=200, description="How many coders.")] = 12,
    group_size: Annotated[
        int, typer.Option(ge=1, le=50, description="Speeches in each of the 13 groups.")
    ] = 10,
    seed: Annotated[
        int, typer.Option(description="The same seed and scores give the same draw.")
    ] = 1,
    max_characters: Annotated[
        int | None, typer.Option(ge=1, description="Exclude longer texts.")
    ] = None,
    allow_fewer: Annotated[
        bool, typer.Option("--allow-fewer", description="Continue if a group cannot be filled.")
    ] = False,
) -> None:
    """Draw the speeches and each coder's pairs, and write the coders' pages."""
    from python_assets.analyses.coding.sampling import Design, draw_study
    from python_assets.analyses.coding.study import save_study, validate_new_study_name
    from python_assets.analyses.steps import VALIDATION_SAMPLE_STEP as step
    from python_assets.steps.context import StepContext
    from python_assets.warehouse import build_database

    home, design = Home.open(), Design(coders, group_size, seed, max_characters, allow_fewer)
    with home.lock():
        upgrade_build_database(home)
        validate_new_study_name(home, name)
        if not step.is_current(home, step.compute_cache_key(StepContext(step, home))):
            raise UserError("The sample under [validation] is not built yet. Run `kokkai run`.")
        with build_database.connect(home) as connection:
            study = draw_study(connection, name, design)
        save_study(home, study)
    character_count = sum(len(speech.text) for speech in study.speeches)
    log.info(f"Drew {len(study.speeches)} speeches: {character_count:,} characters per coder.")
    write_coder_pages(name)


@app.command("pages")
def write_coder_pages(name: StudyName = "main") -> None:
    """Write a study's pages again, and print their paths."""
    from python_assets.analyses.coding.pages import write_pages
    from python_assets.analyses.coding.study import read_study

    home = Home.open()
    print(*write_pages(read_study(home, name), home.root / "coding" / name), sep="\n")
    log.info("Send each coder one page. `kokkai coding import` reads the files that they save.")


@app.command("import")
def import_answers(
    paths: Annotated[
        list[Path], typer.Argument(description="The coders' files, or their directory.")
    ],
    replace: Annotated[
        bool, typer.Option("--replace", description="Replace a stored answer that has changed.")
    ] = False,
) -> None:
    """Read the files that coders saved from their pages."""
    from python_assets.analyses.coding.answers import add_answers
    from python_assets.ingestion.coder_answers import read_answer_files

    added_count = add_answers(Home.open(), read_answer_files(paths), replace)
    log.info(f"Imported {added_count:,} new answers. Next: `kokkai run`.")


@app.command("status")
def print_progress() -> None:
    """Show how many pairs each coder has answered."""
    from python_assets.analyses.coding.answers import read_answers
    from python_assets.analyses.coding.study import get_studies_directory, read_studies

    home = Home.open()
    studies = read_studies(get_studies_directory(home))
    if not studies:
        log.info("There is no study yet. Run `kokkai coding draw`.")
    for study in studies:
        answer_counts = Counter(
            coder for coder, _ in read_answers(get_studies_directory(home), study)
        )
        for coder, pair_count in Counter(pair.coder for pair in study.pairs).items():
            print(f"{study.study_id}  coder {coder:2}  {answer_counts[coder]:3} of {pair_count}")
