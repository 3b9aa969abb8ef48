"""The real minutes, against expected values computed directly from the reference files."""

import csv
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

import pytest

from python_assets.ingestion.importer import import_paths
from python_assets.warehouse.dbt_build import build_models
from tests.legislators.fictional_homes import fetch_legislator_ids, fetch_rows

FROM_SPEECHES = "from input_attributed_speeches"


def read_shared_csv(shared, name):
    with (shared / "data" / name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def fetch_strengths(home, tier):
    sql = """select unnest(spellings), year(election_date), electoral_strength
             from legislator_terms join legislators using (legislator_id)
             where tier = ? and entry = 'general'"""
    return {(name, year): strength for name, year, strength in fetch_rows(home, sql, tier)}


def test_legislator_id_is_set_only_for_legislator_roles(shared_home):
    sql = f"select role, count(legislator_id) / count(*) {FROM_SPEECHES} group by role"
    share = dict(fetch_rows(shared_home, sql))
    assert min(share[role] for role in ("member", "chair", "sponsor", "minister")) >= 0.998
    assert [share[role] for role in ("official", "witness", "staff")] == [0, 0, 0]


@pytest.mark.long
def test_legislator_id_is_unchanged_without_reference_files(shared, shared_home, home):
    import_paths(home, [shared / "data" / "minutes"])
    build_models(home, "input_attributed_speeches")
    minutes_only_ids, all_ids = fetch_legislator_ids(home), fetch_legislator_ids(shared_home)
    assert minutes_only_ids.items() <= all_ids.items()
    # Only a roster shows the seat of a minister who has no group in the minutes.
    assert len(minutes_only_ids) > 0.999 * len(all_ids)


def test_legislator_id_is_stable_across_releases(shared_home):
    sql = "select legislator_id from legislators where name in ('鈴木俊一', '鬼木誠') order by 1"
    assert fetch_rows(shared_home, sql) == [("p12c43769c81",), ("p199e575fcdd",), ("pb253a8c8edf",)]


def test_legislator_id_matches_audit_sample(shared_home):
    """audit.csv is a random sample, model-labelled against the rosters."""
    with Path(__file__).with_name("audit.csv").open(encoding="utf-8") as file:
        expected = {row["speech_id"]: row["legislator_id"] for row in csv.DictReader(file)}
    sql = f"""select speech_id, legislator_id {FROM_SPEECHES}
              where role in ('member', 'chair', 'sponsor', 'minister')
              order by md5('audit' || speech_id) limit 200"""
    assert dict(fetch_rows(shared_home, sql)) == expected


def test_legislator_id_separates_namesakes(shared_home):
    def fetch_id_groups(name, group_by):
        sql = f"""select {group_by}, list(distinct legislator_id) {FROM_SPEECHES}
                  where speaker_name = ? group by 1 order by 1"""
        return [ids for _, ids in fetch_rows(shared_home, sql, name)]

    for name, group_by in [
        ("中村喜四郎", "year(speech_date) > 1975"),
        ("山田太郎", "year(speech_date) > 2000"),
        ("鬼木誠", "speaker_group like '立憲%'"),
    ]:
        [[first_id], [second_id]] = fetch_id_groups(name, group_by)
        assert None not in (first_id, second_id) and first_id != second_id
    for name, first_year in [("鈴木俊一", 1990), ("田中健", 2021)]:
        [earlier_ids, [member_id]] = fetch_id_groups(name, f"year(speech_date) >= {first_year}")
        assert earlier_ids == [None] and member_id is not None


def test_legislator_terms_matches_lower_house_roster(shared, shared_home):
    roster = read_shared_csv(shared, "reference/rosters/Shugiin_data_ALL.csv")
    careers = defaultdict(set)
    for row in roster:
        careers[row["giin_id"]].add(int(row["year"][2:]))
    sql = """select list(election_number order by election_number) from legislator_terms
             where house = 'lower' and election_number <= 49 and source != 'inferred'
             group by legislator_id"""
    actual = Counter(tuple(numbers) for (numbers,) in fetch_rows(shared_home, sql))
    assert actual == Counter(tuple(sorted(numbers)) for numbers in careers.values())


def test_lower_house_seniority_and_times_match_roster_and_calendar(shared, shared_home):
    elections = {
        date.fromisoformat(row["election_date"]): f"rl{int(row['number']):03}"
        for row in read_shared_csv(shared, "calendar/elections.csv")
        if row["house"] == "lower"
    }
    sessions = read_shared_csv(shared, "calendar/sessions.csv")
    start_dates = {int(row["session"]): date.fromisoformat(row["start_date"]) for row in sessions}
    terms, by_elected = defaultdict(set), set()
    for row in read_shared_csv(shared, "reference/rosters/Shugiin_data_ALL.csv"):
        terms[row["kanji"]].add(row["year"])
        if "補選" in row["election_area"]:
            by_elected.add((row["kanji"], row["year"]))
    sql = f"""select distinct speaker_name, speech_date, session, seniority, electoral_time,
              legislative_time {FROM_SPEECHES} where role = 'member' and house = 'lower'
              and speech_date < '2023-12-31' and speaker_name != '金子恵美'"""
    checked_count = 0
    for name, day, session, seniority, years, months in fetch_rows(shared_home, sql):
        election_day = max(election_day for election_day in elections if election_day <= day)
        assert months == pytest.approx((day - start_dates[session]).days / 30.4375)
        if elections[election_day] in terms[name]:
            checked_count += 1
            assert seniority == sum(term <= elections[election_day] for term in terms[name]), name
            if (name, elections[election_day]) not in by_elected:
                assert years == pytest.approx((day - election_day).days / 365.25), name
    assert checked_count > 5000


def test_upper_house_seniority_matches_win_years(shared, shared_home):
    wins = {
        "".join(row["議員氏名"].split()): [int(year) for year in row["当選年"].split("、")]
        for row in read_shared_csv(shared, "reference/rosters/giin_2022-06-21.csv")
    }
    regular_wins = {
        n: ys for n, ys in wins.items() if all((y - ys[0]) % 6 == 0 == y % 3 for y in ys)
    }
    sql = f"""select distinct speaker_name, year(speech_date), seniority {FROM_SPEECHES}
              where role = 'member' and house = 'upper' and month(speech_date) < 6
              and year(speech_date) <= 2022"""
    rows = [row for row in fetch_rows(shared_home, sql) if row[0] in regular_wins]
    assert len(rows) > 300
    for name, year, seniority in rows:
        past_wins = [win_year for win_year in regular_wins[name] if win_year < year]
        assert seniority == 2 * len(past_wins) - (year - past_wins[-1] <= 3), (name, year)


@pytest.mark.long
def test_first_seen_term_numbers_are_rarely_too_low(shared, shared_home, home):
    """Term numbers counted without the upper house's win years, against the stated ones."""
    reference = shared / "data" / "reference"
    import_paths(home, [reference / "elections", reference / "rosters" / "Shugiin_data_ALL.csv"])
    build_models(home, "legislator_terms")
    sql = """select (legislator_id, start_date), term_number from legislator_terms
             where house = 'upper' and term_number_basis = ?"""
    stated = dict(fetch_rows(shared_home, sql, "stated"))
    counted = dict(fetch_rows(home, sql, "first_seen"))
    undercounts = [stated[term] - number for term, number in counted.items() if term in stated]
    print(f"{sum(map(bool, undercounts))} of {len(undercounts)} terms are numbered too low")
    assert len(undercounts) > 90
    assert min(undercounts) == 0
    assert sum(map(bool, undercounts)) < 0.15 * len(undercounts)


def test_first_seen_seniority_is_null_and_counted(shared_home):
    sql = f"""select count(*), count(seniority) {FROM_SPEECHES}
              where role = 'member' and seniority_basis = 'first_seen'"""
    [(speech_count, value_count)] = fetch_rows(shared_home, sql)
    assert speech_count > 900 and value_count == 0
    sql = "select sum(n_lower_bound) from covariate_coverage"
    assert fetch_rows(shared_home, sql) == [(speech_count,)]


def test_no_lower_house_district_has_two_holders_after_a_dated_by_election(shared_home):
    sql = """select earlier.district, earlier.end_date < later.start_date
             from legislator_terms earlier join legislator_terms later
             using (house, election_number, tier, district)
             where tier = 'smd' and earlier.entry = 'general'
             and later.election_date > earlier.election_date"""
    rows = fetch_rows(shared_home, sql)
    assert ("山口2区", True) in rows and all(has_ended for _, has_ended in rows)


def test_electoral_time_starts_at_upper_house_by_election(shared_home):
    sql = f"""select speech_date, electoral_time {FROM_SPEECHES}
              where speaker_name = '羽田次郎' and role = 'member'"""
    actual = dict(fetch_rows(shared_home, sql))
    assert actual
    assert actual == pytest.approx({day: (day - date(2021, 4, 25)).days / 365.25 for day in actual})


def test_smd_strength_matches_source_votes(shared, shared_home):
    candidates = [
        r for r in read_shared_csv(shared, "reference/elections/hr96-26.csv") if r["year"] == "2012"
    ]
    totals = Counter()
    for row in candidates:
        totals[row["pref"], row["kun"]] += int(row["vote"])
    expected = {
        (row["j_name"], 2012): int(row["vote"]) / (totals[row["pref"], row["kun"]] // 2 + 1)
        for row in candidates
        if row["wl"] == "1"
    }
    actual = fetch_strengths(shared_home, "smd")
    assert len(expected) == 300
    # Newcomers' totals come from Reed-Smith, which can differ by a few split votes.
    assert {key: actual[key] for key in expected} == pytest.approx(expected, rel=1e-3)


def test_sntv_strength_matches_source_votes(shared, shared_home):
    expected = {
        (row["name_jp"], 1990): float(row["ku_vote"])
        / (float(row["ku_totvote"]) // (int(row["ku_m"]) + 1) + 1)
        for row in read_shared_csv(shared, "reference/elections/firsttimeW.csv")
        if row["year"] == "1990" and row["result"] == "1" and not row["name_jp"][-1].isdigit()
    }
    actual = fetch_strengths(shared_home, "sntv")
    assert len(expected) > 100
    assert {key: actual[key] for key in expected} == pytest.approx(expected)


def test_prefectural_strength_matches_source_votes(shared, shared_home):
    expected = {
        (row["name"], 2010): float(row["votes"])
        / (float(row["ttl_votes"]) // (int(row["magnitude"]) + 1) + 1)
        for row in read_shared_csv(shared, "reference/elections/hc_results_pref_1965-2022.csv")
        if row["year"] == "2010" and row["win"] == "1"
    }
    actual = fetch_strengths(shared_home, "prefectural")
    assert len(expected) == 73
    assert {key: actual[key] for key in expected} == pytest.approx(expected)
    assert {strength for (_, year), strength in actual.items() if year == 2004} == {None}


def test_legislator_terms_omits_list_strength_and_flags_three_year_terms(shared_home):
    for tier in ("closed_list", "open_list"):
        assert set(fetch_strengths(shared_home, tier).values()) == {None}
    terms = "from legislator_terms join legislators using (legislator_id)"
    assert fetch_rows(shared_home, f"select votes {terms} where name = '赤松健'") == [(528053,)]
    sql = f"select district, year(election_date) {terms} where is_three_year_term order by 2"
    assert fetch_rows(shared_home, sql) == [("神奈川", 2022), ("東京", 2025)]
