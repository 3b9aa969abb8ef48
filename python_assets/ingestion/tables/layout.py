"""A layout: the columns that identify a type of table, and the parser of each."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from python_assets.ingestion.tables.cell_parsers import normalize_cell, parse_text
from python_assets.storage.dataset import Dataset

type Row = dict[str, Any]
type Parser = Callable[[str], Any]


def normalize_heading(cell: str) -> str:
    """Normalise a heading for comparison: `Election Date ` becomes `election_date`."""
    return re.sub("[ -]", "_", normalize_cell(cell))


@dataclass(frozen=True)
class Column:
    """A field of the dataset, and how it is read from a file."""

    field: str
    source: str = ""  # the headings that it may have, separated by `|`; by default, `field`
    parse: Parser = parse_text
    nullable: bool = False  # its cells may be empty
    optional: bool = False  # the file may omit it, or leave its cells empty

    @property
    def headings(self) -> list[str]:
        return (self.source or self.field).split("|")


@dataclass(frozen=True)
class Layout:
    """One type of table.

    `scope` names the fields that identify what a table covers, such as an election and a district:
    a later table replaces the earlier rows of each scope in it. `unique` is a unique key within one
    table. `check_row` and `infer_fields` raise `ValueError` to reject a row or the table;
    `infer_fields` takes the rows and the file name, and sets the fields that no column provides.
    """

    title: str
    dataset: Dataset
    columns: tuple[Column, ...]
    scope: tuple[str, ...] = ()
    unique: tuple[str, ...] = ()
    constants: Mapping[str, Any] = field(default_factory=dict)
    check_row: Callable[[Row], None] | None = None
    infer_fields: Callable[[list[Row], str], None] | None = None
    repeated_headings: tuple[str, ...] = ()
    # A hand-written header may be misspelt, and a hand-written row may omit trailing empty cells.
    checks_misspellings: bool = False
    allows_short_rows: bool = False

    @property
    def header(self) -> list[str]:
        return [column.headings[0] for column in self.columns]

    def find_missing_headings(self, headings: set[str]) -> list[str]:
        """Return the required headings of this layout that are not in `headings`."""
        return [
            column.headings[0]
            for column in self.columns
            if not column.optional and headings.isdisjoint(map(normalize_heading, column.headings))
        ]


@dataclass(frozen=True)
class Table:
    """The rows of one file or sheet. `fingerprints` identify rows before `infer_fields`."""

    layout: Layout
    file_name: str
    rows: list[Row]
    fingerprints: frozenset[str]
