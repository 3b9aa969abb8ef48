"""The seeds refer to each other by ID and name, and a typo would silently drop a party."""

import csv
from itertools import combinations

from python_assets.charts.parties import PARTY_STYLES
from python_assets.core.installation import DBT_PROJECT


def read_seed(name):
    with (DBT_PROJECT / "seeds" / "parties" / f"{name}.csv").open(encoding="utf-8") as file:
        return [row | {"end_date": row["end_date"] or "9999"} for row in csv.DictReader(file)]


PARTIES = {row["party_id"]: row for row in read_seed("party_history")}


def is_overlapping(first, second):
    return first["start_date"] < second["end_date"] and second["start_date"] < first["end_date"]


def test_party_name_or_alias_is_unique_on_each_date():
    def get_labels(party):
        return {party["party"], *party["aliases"].split("|")} - {""}

    for first, second in combinations(PARTIES.values(), 2):
        assert not (get_labels(first) & get_labels(second) and is_overlapping(first, second))


def test_party_successor_exists_on_predecessor_end_date():
    for party in PARTIES.values():
        assert party["split_from_id"] in {"", *PARTIES}
        if party["successor_id"]:
            successor = PARTIES[party["successor_id"]]
            assert successor["start_date"] <= party["end_date"] < successor["end_date"], party


def test_groups_and_members_reference_existing_parties():
    for group in read_seed("group_history"):
        party_ids = group["party_ids"].split("|")
        assert group["leading_party_id"] in ["", *party_ids], group
        assert all(party_id in PARTIES for party_id in party_ids), group
    for member in read_seed("junior_partner_members"):
        assert is_overlapping(member, PARTIES[member["party_id"]]), member


def test_group_name_spells_do_not_overlap():
    for first, second in combinations(read_seed("group_history"), 2):
        assert not (first["group_name"] == second["group_name"] and is_overlapping(first, second))


def test_government_party_name_is_valid_throughout_spell():
    for spell in read_seed("government_parties"):
        assert any(
            party["party"] == spell["party"]
            and party["start_date"] <= spell["start_date"]
            and spell["end_date"] <= party["end_date"]
            for party in PARTIES.values()
        ), spell


def test_party_styles_reference_known_parties():
    assert PARTY_STYLES.keys() <= {party["party"] for party in PARTIES.values()}
