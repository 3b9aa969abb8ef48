"""Infer the election, session or date of a table that has no column for it."""

import hashlib
import re
from collections.abc import Callable, Mapping
from datetime import date
from pathlib import PurePath

from python_assets.ingestion.tables import date_parsers
from python_assets.ingestion.tables.cell_parsers import normalize_cell
from python_assets.ingestion.tables.layout import Row

# The houses' member lists from skbnw/giin_-biography, by a digest of their readings.
# They date from August 2024; the day is not recorded, so the last of the month is used.
_KNOWN_MEMBER_LISTS = {"65bf42cb1cca7745": date(2024, 8, 31), "259d0174a61e1d20": date(2024, 8, 31)}


def make_year_inference(
    fields: tuple[str, str], known_rows: Mapping[tuple[str, int], int]
) -> Callable[[list[Row], str], None]:
    """The result infers the year from a `year` column, else `known_rows`, else the file name.

    A key of `known_rows` is a name and a number unique to one election, such as a vote count.
    """

    def infer_year(rows: list[Row], file_name: str) -> None:
        undated = [row for row in rows if row["election_year"] is None]
        if not undated:
            return
        if len(undated) < len(rows):
            raise ValueError(f"year is empty in row {undated[0]['source_row']}; fill it in")
        keys = (("".join(row[fields[0]].split()), row[fields[1]]) for row in rows)
        years = {known_rows[key] for key in keys if key in known_rows} or _find_years(file_name)
        if len(years) != 1:
            raise ValueError(
                "its election year is missing or ambiguous; add a column headed year, or put "
                "the year in the file's name, as in hr2021_districts.csv"
            )
        _fill_column(rows, "election_year", years.pop())

    return infer_year


def _find_years(file_name: str) -> set[int]:
    """A year followed by a month is the date on which the file was saved, and is ignored."""
    name = normalize_cell(file_name)
    matches = re.findall(r"h[rc]_?((?:19|20)\d\d)(?!\d)", name) or re.findall(
        r"(?<!\d)((?:19|20)\d\d)(?![-_./年]?\d)", name
    )
    return set(map(int, matches))


def infer_bill_session(rows: list[Row], file_name: str) -> None:
    """Infer the session from a 掲載回次 column, else the file name, else the newest bill.

    The file name takes precedence because a short session may have no new bill.
    """
    undated = [row for row in rows if row["session"] is None]
    if not undated:
        return
    if len(undated) < len(rows):
        raise ValueError(f"掲載回次 is empty in row {undated[0]['source_row']}; fill it in")
    newest = max(rows, key=lambda row: (row["submitted_session"], bool(row["lower_received_date"])))
    stem = normalize_cell(PurePath(file_name).stem)
    match = re.search(r"(?:kaiji_?|^)(\d{1,3})(?:$|(?<=\d{3})\D)", stem)
    if match and int(match[1]) >= newest["submitted_session"]:
        _fill_column(rows, "session", int(match[1]))
    elif newest["lower_received_date"]:
        _fill_column(rows, "session", newest["submitted_session"])
    else:
        raise ValueError(
            "no bill in it shows which session it lists; add a column headed "
            "掲載回次, or name the file after its session, as in kaiji191.csv"
        )


def infer_member_list_date(rows: list[Row], file_name: str) -> None:
    """Infer the date of a list of sitting members from its digest, else from `file_name`.

    Otherwise `as_of_date` is null: the names and readings are useful without it.
    """
    readings = "\n".join(sorted(row["reading"] or "" for row in rows))
    day = _KNOWN_MEMBER_LISTS.get(hashlib.sha256(readings.encode()).hexdigest()[:16])
    match = re.search(r"\d{4}-\d\d-\d\d", normalize_cell(file_name))
    if day is None and match:
        try:
            day = date_parsers.parse_date(match[0])
        except ValueError as error:
            raise ValueError(f"{match[0]} in its name {error}; rename the file") from error
    _fill_column(rows, "as_of_date", day)


def _fill_column(rows: list[Row], field: str, value: object) -> None:
    for row in rows:
        row[field] = value
