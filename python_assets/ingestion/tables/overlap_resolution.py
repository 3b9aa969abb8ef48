"""Resolve overlaps between imported tables: the later import takes precedence."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from python_assets.ingestion.tables.layout import Row, Table

# Identifies a person's entry across editions of a table. Each dataset has some of these columns.
_ENTRY_COLUMNS = (
    "name",
    "person_id",
    "profile_url",
    "house",
    "election_date",
    "election_number",
    "election_year",
)


@dataclass
class OverlapResolver:
    """Call `add_tables` once per file, in import order."""

    _entries: list[tuple[Table, list[Row]]] = field(default_factory=list)
    _first_received: dict[tuple[object, ...], datetime] = field(default_factory=dict)

    def add_tables(self, tables: list[Table], received_at: datetime) -> list[str]:
        """Return a message per replacement. Sheets of one workbook never replace each other."""
        messages = []
        for later in tables:
            for key in {_get_entry_key(later, row) for row in later.rows}:
                self._first_received[key] = min(
                    received_at, self._first_received.get(key, received_at)
                )
            for earlier, rows in self._entries:
                remaining = _get_remaining_rows(later, earlier, rows)
                if count := len(rows) - len(remaining):
                    messages.append(
                        f"{later.file_name} replaces {count} rows of {earlier.file_name}"
                    )
                    rows[:] = remaining
        self._entries += [(table, list(table.rows)) for table in tables]
        return messages

    def iter_rows(self, dataset_name: str) -> Iterator[Row]:
        """A row that replaces another keeps the `received_at` of the entry's first edition."""
        for table, rows in self._entries:
            if table.layout.dataset.name == dataset_name:
                for row in rows:
                    received_at = self._first_received[_get_entry_key(table, row)]
                    yield row | {"source_file": table.file_name, "received_at": received_at}


def _get_entry_key(table: Table, row: Row) -> tuple[object, ...]:
    return table.layout.dataset.name, *map(row.get, _ENTRY_COLUMNS)


def replaces_rows(later: Table, earlier: Table) -> bool:
    return len(_get_remaining_rows(later, earlier, earlier.rows)) < len(earlier.rows)


def _get_remaining_rows(later: Table, earlier: Table, rows: list[Row]) -> list[Row]:
    if later.layout is not earlier.layout:
        return rows
    if _is_corrected_copy(later, earlier):
        return []
    scope = later.layout.scope
    covered = {tuple(row[name] for name in scope) for row in later.rows}
    return [row for row in rows if tuple(row[name] for name in scope) not in covered]


def _is_corrected_copy(later: Table, earlier: Table) -> bool:
    """A copy has the same file name and most of the rows, and replaces all of `earlier`."""
    shared_count = len(earlier.fingerprints & later.fingerprints)
    return later.file_name == earlier.file_name and shared_count > len(earlier.fingerprints) / 2
