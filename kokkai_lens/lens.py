"""The Python API. Heavy libraries are imported when a method first needs them."""

# Without this, inspect.signature would evaluate the unimported DataFrame.
from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from python_assets.core.errors import UserError
from python_assets.storage.home import Home

if TYPE_CHECKING:
    from pandas import DataFrame

type Names = str | Sequence[str]


def open(path: str | PathLike[str] | None = None) -> Lens:
    """The home at `path`; by default KOKKAI_HOME, or ./kokkai-data."""
    return Lens(Home.open(None if path is None else Path(path).expanduser()).root)


@dataclass(frozen=True)
class Lens:
    """Each call opens the latest published file and closes it, so it never blocks an update."""

    path: Path

    def sql(
        self, query: str, parameters: Sequence[Any] | Mapping[str, Any] | None = None
    ) -> DataFrame:
        """One read-only query. `?` takes values from a list, and `$name` from a dict."""
        from python_assets.warehouse import reader

        with reader.open_warehouse(Home.open(self.path)) as connection:
            return reader.execute_read_only_query(connection, query, parameters).df()

    def table(self, name: str, columns: Names = ()) -> DataFrame:
        """A whole table, or some of its columns."""
        select_list = ", ".join(map(_quote_identifier, _to_list(columns))) or "*"
        return self.sql(f"select {select_list} from warehouse.main.{_quote_identifier(name)}")

    def codebook(self) -> DataFrame:
        """Every column of every table, with its type and description."""
        return self.sql("""
            select table_name, column_name, data_type, comment as description from duckdb_columns
            where database_name = current_database() order by table_name, column_index
        """)

    def build_info(self) -> dict[str, str]:
        """The versions, models and settings, and the `snapshot_id` to cite."""
        return dict(self.table("build_info").itertuples(index=False))

    def search(
        self,
        words: Names,
        *,
        any_word: bool = False,
        member: Names = (),
        party: Names = (),
        house: Names = (),
        role: Names = (),
        first_day: date | str | None = None,
        last_day: date | str | None = None,
        by: Names = (),
        limit: int | None = None,
    ) -> DataFrame:
        """As `kokkai search`: the hits, latest first, or with `by` the counts and rates."""
        from python_assets.search.filters import Filters
        from python_assets.search.queries import Search
        from python_assets.warehouse import reader

        filters = Filters(
            members=_to_list(member),
            parties=_to_list(party),
            houses=_to_list(house),
            roles=_to_list(role),
            first_day=_parse_date(first_day),
            last_day=_parse_date(last_day),
        )
        with reader.open_warehouse(Home.open(self.path), streaming=True) as connection:
            search = Search(connection, _to_list(words), filters, any_word)
            return connection.sql(
                search.build_counts_query(_to_list(by)) if by else search.build_hits_query(limit)
            ).df()

    def score(
        self, texts: str | Iterable[str | None], scorer: Literal["bert", "fast"] | None = None
    ) -> list[float | None]:
        """Each text's sentiment from 0 to 100, as a speech's; None if it has no spoken text.

        `scorer` defaults to the home's scorer. Each call loads the model, so pass many texts.
        """
        from pandas import isna

        from python_assets.ingestion.score_input import normalize_speech
        from python_assets.sentiment.scorers import load_scorer

        speeches = []
        for index, text in enumerate([texts] if isinstance(texts, str) else texts):
            if not isinstance(text, str) and isna(text) is not True:
                raise UserError(f"texts[{index}] must be a string; got {type(text).__name__}.")
            speeches.append(normalize_speech(text if isinstance(text, str) else None))
        return list(load_scorer(Home.open(self.path), scorer).score(speeches))


def _to_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _quote_identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _parse_date(day: date | str | None) -> date | None:
    if not isinstance(day, str):
        return day.date() if isinstance(day, datetime) else day
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise UserError(f"{day!r} is not a date in the form 2011-03-11.") from None
