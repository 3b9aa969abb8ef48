"""Find a table's header among the top rows, and identify its layout from the columns."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice

from python_assets.ingestion.tables.file_readers import BrokenQuotesError, Grid
from python_assets.ingestion.tables.layout import Column, Layout, normalize_heading

MAX_HEADER_ROW = 20


@dataclass(frozen=True)
class Header:
    """A row compared with a layout. If `missing` is empty, `grid` resumes after it."""

    grid: Grid
    row_number: int
    cells: list[str]
    layout: Layout
    missing: list[str]

    @property
    def missing_share(self) -> float:
        return len(self.missing) / sum(not column.optional for column in self.layout.columns)

    def get_column_indices(self) -> list[tuple[Column, int]]:
        """If two headings of one field are present, the first in the layout is used."""
        headings = [normalize_heading(cell) for cell in self.cells]
        indices = []
        for column in self.layout.columns:
            candidates = map(normalize_heading, column.headings)
            match = next((heading for heading in candidates if heading in headings), None)
            if match is None:
                self._reject_misspelling(column.headings[0], headings)
            elif headings.count(match) > 1 and match not in self.layout.repeated_headings:
                raise ValueError(f"two columns are headed {match}; delete or rename one")
            else:
                indices.append((column, headings.index(match)))
        return indices

    def _reject_misspelling(self, absent: str, headings: list[str]) -> None:
        """Other columns are ignored, so a misspelt optional one would be dropped silently."""
        if not self.layout.checks_misspellings:
            return
        if similar := get_close_matches(absent, set(headings) - set(self.layout.header), 1, 0.85):
            raise ValueError(f"{similar[0]} is not a known column; did you mean {absent}?")


def find_header(grids: list[Grid], layouts: Sequence[Layout]) -> Header:
    """Return the first row that has all columns of a layout, or else the closest match."""
    nearest = Header(grids[0], 1, [], layouts[0], layouts[0].find_missing_headings(set()))
    for grid, row_number, cells in _iter_top_rows(grids):
        headings = set(map(normalize_heading, cells))
        for layout in layouts:
            header = Header(grid, row_number, cells, layout, layout.find_missing_headings(headings))
            if not header.missing:
                return header
            if header.missing_share < nearest.missing_share:
                nearest = header
    return nearest


def _iter_top_rows(grids: list[Grid]) -> Iterator[tuple[Grid, int, list[str]]]:
    for grid in grids:
        with suppress(BrokenQuotesError):
            for row_number, cells in enumerate(islice(grid.rows, MAX_HEADER_ROW), start=1):
                yield grid, row_number, cells
