"""The shared reference files, checked against values computed here from the CSV files."""

import csv
from collections import defaultdict
from datetime import date

import pytest

from python_assets.warehouse import build_database

ROW_COUNTS = {
    "stg_asano__candidates": 11_892,
    "stg_reed_smith__candidates": 3_126 + 1_051,
    "stg_yanai__candidates": 3_806 + 2_963 + 5_124,
    "stg_yanai__lists": 358,
    "stg_sugawara__lower_house_terms": 13_244,
    "stg_houses__sitting_members": 465 + 245,
    "stg_smartnews__upper_house_members": 247 + 242,
    "stg_smartnews__upper_house_groups": 13,
    "stg_smartnews__bills": 3_174,
    "input_sentence_labels": 1_438 - 11,  # eleven have no text
}


@pytest.fixture(scope="module")
def query(shared_home):
    with build_database.connect(shared_home) as connection:
        yield lambda sql, *values: connection.execute(sql, values).fetchall()


def test_staging_views_have_expected_row_counts(query):
    assert {view: query(f"select count(*) from {view}")[0][0] for view in ROW_COUNTS} == ROW_COUNTS


def test_bills_and_rosters_are_parsed_into_fields(query):
    assert query(
        "select count(*) filter (groups_for != []), count(*) filter (groups_against != []), "
        "count(distinct session), max(lower_vote_date) <= ? from stg_smartnews__bills",
        date(2022, 4, 20),
    ) == [(1055, 630, 22, True)]
    assert dict(
        query("select entry, count(*) from stg_sugawara__lower_house_terms group by 1")
    ) == {
        "general": 13_244 - 165,
        "by_election": 85 + 5 + 2,
        "succession": 73,
    }
    assert query(
        "select name, reading, legal_name from stg_houses__sitting_members "
        "where reading in ('あいさわ いちろう', 'いくいな あきこ') order by reading"
    ) == [("逢沢 一郎", "あいさわ いちろう", None), ("生稲晃子", "いくいな あきこ", "佐山 晃子")]


@pytest.mark.parametrize(
    ("file", "source", "year", "fields"),
    [
        ("hr96-26.csv", "asano", 2005, "j_name vote wl - - pref kun"),
        ("hr2026_districts.csv", "yanai", 2026, "name votes win_smd - - district"),
        ("jhred_2021.csv", "reed_smith_2021", 2021, "name_jp ku_vote result - ku_valid kuname"),
        (
            "firsttimeW.csv",
            "reed_smith_extract",
            1993,
            "name_jp ku_vote result ku_m ku_totvote pid",
        ),
        ("hc2025_prefectures.csv", "yanai", 2025, "name votes win magnitude - prefecture"),
        (
            "hc_results_pref_1965-2022.csv",
            "yanai_history",
            1983,
            "name votes win magnitude ttl_votes pref_id",
        ),
    ],
)
def test_electoral_strength_matches_independent_computation(
    query, shared, file, source, year, fields
):
    name, votes, won, seats, total, *district = fields.split()
    districts = defaultdict(list)
    with (shared / "data/reference/elections" / file).open(encoding="utf-8-sig") as lines:
        for row in csv.DictReader(lines):
            if int(row.get("year", year)) == year:
                districts[tuple(row[item] for item in district)].append(row)
    expected = {}
    for rows in districts.values():
        for row in (row for row in rows if row[won] == "1"):
            valid = float(row.get(total) or sum(float(item[votes]) for item in rows))
            quota = valid // (int(row.get(seats, 1)) + 1) + 1
            expected[row[name], float(row[votes])] = float(row[votes]) / quota
    actual = query(
        "select name, votes, electoral_strength from int_election_winners "
        "where source = ? and election_year = ? and tier not like '%list'",
        source,
        year,
    )
    assert len(expected) >= 75
    assert {row[:2]: row[2] for row in actual} == pytest.approx(expected)


def test_list_seats_are_filled_and_have_no_strength(query):
    assert query(
        "select election_year, count(*), count(votes), count(electoral_strength) "
        "from int_election_winners where tier like '%list' and source in ('yanai', "
        "'reed_smith_2021') group by source, 1 order by 1"
    ) == [
        (2021, 176, 0, 0),
        (2021, 176, 0, 0),
        (2022, 50, 47, 0),  # three won priority seats, which have no votes
        (2024, 176, 0, 0),
        (2025, 50, 47, 0),
        (2026, 176, 0, 0),
    ]


@pytest.mark.parametrize(
    ("source", "year", "district", "fault", "resolution"),
    [
        ("asano", 2017, "東京23区", "loser_outpolls_winner", "corrected"),
        ("asano", 2009, "兵庫1区", "sources_disagree", "corrected"),
        ("asano", 1996, "茨城6区", "share_mismatch", "set_null"),
        ("asano", 2024, "福岡5区", "share_mismatch", "kept"),
        ("yanai", 2021, "東京ブロック", "no_result", "left_out"),
        ("reed_smith_2021", 2021, "東京ブロック", "list_seat_count", "corrected"),
        ("reed_smith_2021", 2021, "東海ブロック", "list_seat_count", "corrected"),
        ("yanai_history", 2007, "大阪", "capped_votes", "corrected"),
        ("yanai_history", 1989, "東京", "capped_votes", "set_null"),
    ],
)
def test_election_faults_include_each_known_fault(query, source, year, district, fault, resolution):
    assert query(
        "select resolution from election_faults "
        "where source = ? and election_year = ? and district = ? and fault = ?",
        *(source, year, district, fault),
    ) == [(resolution,)]


def test_election_faults_include_all_wrong_upper_house_totals(query):
    assert query(
        "select election_year = 2004, count(*) from election_faults "
        "where fault = 'total_mismatch' group by 1 order by 1"
    ) == [(False, 28), (True, 47)]
    assert query(
        "select count(*), count(votes), count(electoral_strength) from int_election_winners "
        "where house = 'upper' and election_year = 2004"
    ) == [(73, 0, 0)]


@pytest.mark.parametrize(
    ("source", "year", "name", "expected"),
    [
        ("asano", 2017, "伊藤俊輔", ("closed_list", None, None, None)),
        ("asano", 2009, "井戸正枝", ("smd", 111_183, 228_573 // 2 + 1, None)),
        ("asano", 1996, "丹羽雄哉", ("smd", None, None, None)),
        ("yanai_history", 2007, "梅村聡", ("prefectural", 1_281_502, 3_864_428 // 4 + 1, None)),
        ("yanai_history", 1989, "田英夫", ("prefectural", None, 5_128_950 // 5 + 1, None)),
        ("yanai_history", 1989, "野末陳平", ("prefectural", 889_633, 5_128_950 // 5 + 1, None)),
        ("reed_smith_extract", 1983, "谷垣禎一", ("sntv", 125_209, 470_343 // 3 + 1, 1)),
        ("yanai", 2022, "赤松 健", ("open_list", 528_053, None, 1)),
        ("yanai", 2025, "舞立 昇治", ("open_list", None, None, 3)),
    ],
)
def test_election_winners_have_corrected_or_null_values(query, source, year, name, expected):
    assert query(
        "select tier, votes, droop_quota, wins_to_date from int_election_winners "
        "where source = ? and election_year = ? and name = ?",
        *(source, year, name),
    ) == [expected]


def test_each_election_correction_matches_one_row(query):
    assert query(
        "select count(*) from (select * exclude (version, voids_shares) from "
        "int_election_candidate_versions where version = 'corrected' except all "
        "select * exclude (version, voids_shares) from int_election_candidate_versions "
        "where version = 'published')"
    ) == query("select count(*) from election_corrections")
