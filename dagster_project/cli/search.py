import re
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer

from dagster_project.cli.fetch import create_date_option
from dagster_project.cli.sql import OutputFormat, print_query
from python_assets.core.errors import UserError
from python_assets.core.logging import log
from python_assets.search.choices import Group, House, Role
from python_assets.storage.home import Home

if TYPE_CHECKING:
    from python_assets.search.queries import Search

DEFAULT_HIT_LIMIT = 20
HIT_LINE_TEMPLATES = (
    "{speech_date}  {speaker_name}  {party}  {role}  {house}  {meeting_name}",
    "    {before}【{match}】{after}",
    "    {url}",
)


def _create_option(description: str, choices: object = None) -> Any:
    return typer.Option(metavar="|".join(get_args(choices)) or "NAME", description=description)


def search_speeches(
    words: Annotated[list[str], typer.Argument(description="A speech must contain all of them.")],
    any_word: Annotated[bool, typer.Option("--any", description="One word is enough.")] = False,
    member: Annotated[list[str] | None, _create_option("A name, reading or legislator_id.")] = None,
    party: Annotated[
        list[str] | None, _create_option("On the day: 自民党, LDP or a party_id.")
    ] = None,
    house: Annotated[list[str] | None, _create_option("The meeting's house.", House)] = None,
    role: Annotated[list[str] | None, _create_option("The speaker's role.", Role)] = None,
    first_day: Annotated[
        datetime | None, create_date_option("--from", "On or after this day.")
    ] = None,
    last_day: Annotated[
        datetime | None, create_date_option("--until", "On or before this day.")
    ] = None,
    by: Annotated[list[str] | None, _create_option("Print only counts and rates.", Group)] = None,
    limit: Annotated[
        int | None,
        typer.Option(ge=0, description=f"Hits to print: {DEFAULT_HIT_LIMIT} in a table, else all."),
    ] = None,
    output_format: OutputFormat = "table",
) -> None:
    """Find spoken words, ignoring width, case and old kanji. Filters and --by may repeat."""
    from python_assets.search.filters import Filters
    from python_assets.search.queries import Search
    from python_assets.warehouse import reader

    if by and limit is not None:
        raise UserError("--by counts every hit. Omit --limit.")
    days = (value.date() if value else None for value in (first_day, last_day))
    filters = Filters(member or (), party or (), house or (), role or (), *days)
    with reader.open_warehouse(Home.open(), streaming=True) as connection:
        search = Search(connection, words, filters, any_word)
        if by:
            print_query(connection, search.build_counts_query(by), output_format)
        elif output_format == "table":
            _print_overview(connection, search, DEFAULT_HIT_LIMIT if limit is None else limit)
        else:
            print_query(connection, search.build_hits_query(limit), output_format)


def _print_overview(connection: Any, search: Search, limit: int) -> None:
    hits, total, years, parties = search.prepare_overview(limit)
    for hit in connection.sql(hits).to_arrow_table().to_pylist():
        # Newlines would break the layout, and the terminal would execute escape sequences.
        cells = {k: re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", str(v or "")) for k, v in hit.items()}
        print(*(line.format(**cells) for line in HIT_LINE_TEMPLATES), sep="\n", end="\n\n")
    [(hit_count, speech_count, *_, share_complete)] = connection.sql(total).fetchall()
    if not speech_count:
        log.warning("No speech matches the filters. `kokkai status` shows the coverage.")
        return
    print(f"{hit_count:,} of {speech_count:,} speeches.", flush=True)
    if hit_count:
        print_query(connection, years, "table")
        print_query(connection, f"from ({parties}) where n_hits > 0", "table")
    if share_complete < 1:
        log.warning("Some meetings are only partly stored, so these are not the Diet's rates.")
