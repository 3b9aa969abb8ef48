"""The tiers, the Stata format and the faults that no shared file covers, on fictional results."""

from datetime import date

import pandas as pd
import pytest

from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables.overrides import refresh_overrides, write_override_headers
from python_assets.storage.initialization import create_home
from python_assets.warehouse import build_database
from python_assets.warehouse.dbt_build import build_models

RESULTS_CSV = """house,election_date,tier,district,seats,name,votes,elected,valid_votes,by_election
upper,1980-06-22,national,全国,50,全国一郎,1500000,1,51000000,
upper,1986-07-06,closed_list,比例,,名簿二郎,,1,,
upper,2001-07-29,open_list,比例,,個人三郎,250000.5,1,,
upper,2021-04-25,prefectural,架空,1,補選四郎,600,1,,1
upper,2021-04-25,prefectural,架空,1,補選落選,401,0,,1
upper,2028-07-09,prefectural,架空,1,未来五郎,700,1,1000,
upper,2031-07-13,prefectural,架空,1,暦外六郎,700,1,1000,
lower,1990-02-18,sntv,単独区,1,単独七郎,700,1,,
lower,1990-02-18,sntv,過剰区,1,過剰八郎,700,1,,
lower,1990-02-18,sntv,過剰区,1,過剰九郎,600,1,,
lower,1990-02-18,sntv,過剰区,1,過剰落選,100,0,,
lower,1990-02-18,sntv,超過区,1,超過十郎,700,1,1000,
lower,1990-02-18,sntv,超過区,1,超過落選,600,0,1000,
"""
REED_SMITH_COLUMNS = (
    "pid name_jp legis year yr byelection ken kunr prcode result ku_vote ku_totvote ku_m totcwins"
)
REED_SMITH = [
    (1, "中選甲", 39, 1990, 17, 0, "Gunma", 2, 0, 1, 50000, 120001, 2, 3),
    (2, "中選乙", 39, 1990, 17, 0, "Gunma", 2, 0, 1, 40000, 120001, 2, 1),
    (3, "次点丙", 39, 1990, 17, 0, "Gunma", 2, 0, 4, 20001, 120001, 2, 1),
    (4, "補欠丁", 39, 1990, 17, 0, "Gunma", 2, 0, 0, 10000, 120001, 2, 0),
    (4, "補欠丁", 39, 1992, 17.5, 1, "Gunma", 2, 0, 5, 6000, 10000, 1, 1),
    (5, "落選戊", 39, 1992, 17.5, 1, "Gunma", 2, 0, 0, 4000, 10000, 1, 0),
    (6, "小選己", 41, 1996, 19, 0, "Hokkaido", 10, 10000, 1, 5500, 9999, 1, 1),
    (7, "復活庚", 41, 1996, 19, 0, "Hokkaido", 10, 10000, 2, 4499, 9999, 1, 2),
    (8, "単独辛", 41, 1996, 19, 0, "", 0, 80000, 3, None, None, None, 1),
]


@pytest.fixture(scope="module")
def query(tmp_path_factory):
    directory = tmp_path_factory.mktemp("results")
    (directory / "own.csv").write_text(RESULTS_CSV, encoding="utf-8")
    frame = pd.DataFrame(REED_SMITH, columns=REED_SMITH_COLUMNS.split())
    frame.astype({"yr": "float32", "ku_vote": "float32"}).to_stata(
        directory / "full.dta", version=118, value_labels={"result": {0: "Lost", 1: "Won"}}
    )
    frame[frame.pid == 2].to_csv(directory / "later_extract.csv", index=False)
    home = create_home(tmp_path_factory.mktemp("home"), profile="compact")
    import_paths(home, [directory])
    write_override_headers(home)
    for name, rows in [
        ("elections.csv", "upper,28,2028-07-09,2028-07-26\n"),
        ("sessions.csv", "222,extraordinary,2026-10-05,2026-12-12\n223,ordinary,2027-01-22\n"),
    ]:
        with (home.overrides / name).open("a") as file:
            file.write(rows)
    refresh_overrides(home)
    build_models(home, "int_election_winners", "election_faults", "int_calendar_sessions")
    with build_database.connect(home) as connection:
        yield lambda sql, *values: connection.execute(sql, values).fetchall()


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("中選甲", ("sntv", "general", "群馬2区", 39, 50000, 40001)),
        ("次点丙", ("sntv", "succession", "群馬2区", 39, 20001, 40001)),
        ("補欠丁", ("sntv", "by_election", "群馬2区", 39, 6000, 5001)),
        ("小選己", ("smd", "general", "北海道10区", 41, 5500, 5000)),
        ("復活庚", ("closed_list", "general", "北海道ブロック", 41, None, None)),
        ("単独辛", ("closed_list", "general", "近畿ブロック", 41, None, None)),
        ("全国一郎", ("national", "general", "全国", 12, 1500000, 1000001)),
        ("名簿二郎", ("closed_list", "general", "比例", 14, None, None)),
        ("個人三郎", ("open_list", "general", "比例", 19, 250000.5, None)),
        ("補選四郎", ("prefectural", "by_election", "架空", 25, 600, 501)),
        ("未来五郎", ("prefectural", "general", "架空", 28, 700, 501)),
        ("単独七郎", ("sntv", "general", "単独区", 39, 700, None)),
        ("過剰八郎", ("sntv", "general", "過剰区", 39, None, None)),
        ("超過十郎", ("sntv", "general", "超過区", 39, None, None)),
    ],
)
def test_election_winners_cover_each_tier_and_entry_type(query, name, expected):
    ((*actual, strength),) = query(
        "select tier, entry, district, election_number, votes, droop_quota, electoral_strength "
        "from int_election_winners where name = ?",
        name,
    )
    assert tuple(actual) == expected
    votes, quota = expected[-2:]
    assert strength == (pytest.approx(votes / quota) if quota else None)


def test_by_election_has_its_own_date(query):
    assert query(
        "select election_date from int_election_winners where entry = 'by_election' order by 1"
    ) == [(date(1992, 3, 29),), (date(2021, 4, 25),)]


def test_full_file_outranks_later_extract(query):
    assert query(
        "select source from int_election_winners where name = '中選乙' order by source_rank"
    ) == [("reed_smith",), ("reed_smith_extract",)]


def test_election_faults_list_exactly_the_injected_faults(query):
    assert query(
        "select source_file, source_row, fault, resolution from election_faults order by 2"
    ) == [
        ("own.csv", 8, "unknown_election", "left_out"),
        ("own.csv", 9, "no_total", "set_null"),
        ("own.csv", 10, "seat_count", "set_null"),
        ("own.csv", 13, "total_mismatch", "set_null"),
    ]
    assert query("from int_election_winners where name = '暦外六郎' or name like '%落選%'") == []


def test_overrides_replace_and_extend_calendar(query):
    assert query(
        "select session, end_date from int_calendar_sessions where session >= 221 order by 1"
    ) == [(221, date(2026, 7, 25)), (222, date(2026, 12, 12)), (223, None)]
