"""Search filters. An unknown name raises an error instead of giving zero hits."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from typing import get_args

from duckdb import DuckDBPyConnection

from python_assets.core.errors import UserError
from python_assets.core.installation import DBT_PROJECT
from python_assets.japanese.variants import normalize_name
from python_assets.search.choices import House, Role
from python_assets.warehouse.reader import quote_sql_literal

# Each query returns a searchable name, its display name for messages, and the value to filter on.
_LEGISLATOR_NAMES = """
    select unnest([legislator_id, name, reading] || spellings || merged_ids), name, legislator_id
    from legislators
"""
_OTHER_SPEAKER_NAMES = """
    select distinct speaker_name, speaker_name, speaker_name from speeches
    where legislator_id is null
"""
_NAMESAKES = """
    select concat(
        legislator_id, ' (', concat_ws(', ', name, reading, array_to_string(houses, ' and ')),
        ', spoke ' || year(first_speech_date) || '-' || year(last_speech_date), ')'
    )
    from legislators where legislator_id in ? order by first_speech_date, legislator_id
"""


@dataclass(frozen=True)
class Filters:
    """A speech passes if it matches at least one value of every non-empty filter."""

    members: Sequence[str] = ()
    parties: Sequence[str] = ()
    houses: Sequence[str] = ()
    roles: Sequence[str] = ()
    first_day: date | None = None
    last_day: date | None = None

    def build_condition(self, connection: DuckDBPyConnection) -> str:
        """A WHERE condition on the columns of `speeches`."""
        if self.first_day and self.last_day and self.first_day > self.last_day:
            raise UserError(f"The first day, {self.first_day}, is after the last, {self.last_day}.")
        conditions = ["true"]
        if self.members:
            speakers = (_build_speaker_condition(connection, name) for name in self.members)
            conditions.append(f"({' or '.join(speakers)})")
        if self.parties:
            party_ids = _resolve_party_ids(self.parties)
            conditions.append(_build_in_clause("party_id", party_ids))
        if self.houses:
            in_house = _build_in_clause("house", validate_choices("house", self.houses, House))
            conditions.append(f"meeting_id in (select meeting_id from meetings where {in_house})")
        if self.roles:
            conditions.append(_build_in_clause("role", validate_choices("role", self.roles, Role)))
        if self.first_day:
            conditions.append(f"speech_date >= {quote_sql_literal(self.first_day)}")
        if self.last_day:
            conditions.append(f"speech_date <= {quote_sql_literal(self.last_day)}")
        return " and ".join(conditions)


def validate_choices(kind: str, values: Sequence[str], choices: object) -> Sequence[str]:
    for value in values:
        if value not in get_args(choices):
            raise UserError(f"Unknown {kind} {value!r}. Use {', '.join(get_args(choices))}.")
    return values


class _NameIndex:
    """Display names and filter values, indexed by normalised name."""

    def __init__(self, rows: Iterable[tuple[str, str, str]]) -> None:
        self.display_names: dict[str, set[str]] = defaultdict(set)
        self.values: dict[str, set[str]] = defaultdict(set)
        for name, display_name, value in rows:
            if name:
                self.display_names[normalize_name(name)].add(display_name)
                self.values[normalize_name(name)].add(value)

    def find(self, name: str) -> set[str]:
        return self.values.get(normalize_name(name), set())

    def format_suggestions(self, name: str) -> list[str]:
        query = normalize_name(name)
        keys = get_close_matches(query, self.display_names, n=5)
        keys += [key for key in self.display_names if query in key]
        return [display_name for key in keys for display_name in sorted(self.display_names[key])]


def _build_speaker_condition(connection: DuckDBPyConnection, name: str) -> str:
    """A condition for a legislator under all spellings, or else for an official or witness."""
    legislators = _NameIndex(connection.execute(_LEGISLATOR_NAMES).fetchall())
    if len(matches := legislators.find(name)) > 1:
        rows = connection.execute(_NAMESAKES, [list(matches)]).fetchall()
        namesakes = "; ".join(description for (description,) in rows)
        raise UserError(f"“{name}” matches several legislators. Use a legislator_id: {namesakes}.")
    if matches:
        return _build_in_clause("legislator_id", matches)
    other_speakers = _NameIndex(connection.execute(_OTHER_SPEAKER_NAMES).fetchall())
    if matches := other_speakers.find(name):
        return _build_in_clause("speaker_name", matches)
    suggestions = legislators.format_suggestions(name) + other_speakers.format_suggestions(name)
    raise _create_name_error("speaker", name, suggestions, "legislators")


def _resolve_party_ids(names: Sequence[str]) -> set[str]:
    """A name may match several parties if they have one family or one Japanese name."""
    # The seed, unlike the table `parties`, has the abbreviations.
    with (DBT_PROJECT / "seeds" / "parties" / "party_history.csv").open(encoding="utf-8") as file:
        parties = {row["party_id"]: row for row in csv.DictReader(file)}
    index = _NameIndex(
        (name, _format_party(party), party_id)
        for party_id, party in parties.items()
        for name in _list_party_names(party)
    )
    for name in names:
        matches = [parties[party_id] for party_id in sorted(index.find(name))]
        if not matches:
            raise _create_name_error("party", name, index.format_suggestions(name), "parties")
        if all(len({party[key] for party in matches}) > 1 for key in ("party_family", "party")):
            candidates = ", ".join(map(_format_party, matches))
            raise UserError(f"“{name}” matches several parties. Use a party_id: {candidates}.")
    return {party_id for name in names for party_id in index.find(name)}


def _list_party_names(party: dict[str, str]) -> list[str]:
    undated_name = re.sub(r" \(\d{4}\)$", "", party["party_en"])
    short_names = f"{party['aliases']}|{party['search_names']}".split("|")
    return [party["party_id"], party["party"], party["party_en"], undated_name, *short_names]


def _format_party(party: dict[str, str]) -> str:
    return f"{party['party']} ({party['party_id']})"


def _create_name_error(kind: str, name: str, suggestions: list[str], table: str) -> UserError:
    closest = list(dict.fromkeys(suggestions))[:8]
    hint = f" Did you mean {', '.join(closest)}?" if closest else ""
    return UserError(f"Unknown {kind} “{name}”.{hint} Table `{table}` lists the names.")


def _build_in_clause(column: str, values: Iterable[str]) -> str:
    return f"{column} in ({', '.join(map(quote_sql_literal, sorted(values)))})"
