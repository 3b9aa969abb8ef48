from datetime import date, datetime
from typing import Annotated, Literal

import typer

from dagster_project.cli.sql import OutputFormat, print_query
from dagster_project.launch import upgrade_build_database
from python_assets.core.errors import UserError
from python_assets.storage.home import Home

POSITIONS_QUERY = """
    select
        rank, name, party, position, position - margin as ci_low, position + margin as ci_high,
        too_little_evidence, party_weight, n_sentences, n_meetings,
        last_spoken::date as last_spoken, legislator_id
    from estimates join legislators using (legislator_id)
    order by rank nulls last, legislator_id
"""


def print_positions(
    topic: str,
    as_of: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], description="Use only speeches up to this day."),
    ] = None,
    method: Literal["text", "combined", "pair", "generated"] = "text",
    half_life: Annotated[
        float | None,
        typer.Option(description="Half-life of a sentence's weight, in years; inf for none."),
    ] = None,
    output_format: OutputFormat = "table",
) -> None:
    """List members' positions on a topic, as of any date."""
    from python_assets.positions.as_of import positions_as_of
    from python_assets.positions.topics import get_enabled_topics
    from python_assets.warehouse import reader

    home = Home.open()
    if topic not in (topics := get_enabled_topics(home.settings)):
        raise UserError(f"There is no topic {topic}. The topics are {', '.join(topics)}.")
    if half_life is not None and not half_life > 0:
        raise UserError(f"--half-life must be more than 0 years; got {half_life}.")
    # The lock comes first: on Windows, a run could not replace a warehouse that is open here.
    with home.lock_if_writable():
        upgrade_build_database(home)
        reader.require_warehouse(home)
        estimates = positions_as_of(home, topic, as_of.date() if as_of else date.max, half_life)
    with reader.connect(home) as connection:
        estimates = estimates[estimates["method"] == method]
        if estimates.empty:
            raise UserError(
                f"Nobody has a {method} position on {topic}. Try a later --as-of, or `kokkai run`; "
                "the table analysis_status gives the reason."
            )
        connection.register("estimates", estimates)
        print_query(connection, POSITIONS_QUERY, output_format)
