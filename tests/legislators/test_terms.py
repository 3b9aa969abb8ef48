"""Terms and covariates from custom election results only, in every tier since 1947."""

from datetime import date

import pytest

from python_assets.storage.initialization import create_home
from tests.legislators.fictional_homes import (
    RESULT_COLUMNS,
    Speech,
    fetch_rows,
    import_and_build,
    read_calendar,
)

WINS = """\
lower,1986-07-06,sntv,青森1区,1,古参一郎,,60000,100000,1,0
lower,1993-07-18,sntv,青森1区,2,古参一郎,,50000,120000,1,0
lower,1993-07-18,sntv,青森1区,2,同僚二郎,,70000,120000,1,0
lower,1996-10-20,smd,青森1区,1,古参一郎,,80001,160000,1,0
lower,1996-10-20,closed_list,東北,1,転身三郎,,,,1,0
lower,1998-11-01,smd,岩手1区,1,転身三郎,,30000,50000,1,1
lower,2000-06-25,smd,岩手1区,1,転身三郎,,40000,50000,1,0
lower,1996-10-20,smd,岩手1区,1,前任十一,,30000,50000,1,0
lower,2000-06-25,smd,宮城1区,1,転院十二,,60000,,1,0
lower,2000-06-25,smd,宮城1区,1,重複十三,,40000,,0,0
lower,2000-06-25,smd,宮城1区,1,重複 十三,,40000,,0,0
lower,2000-06-25,smd,宮城2区,1,当選十四,,60000,,1,0
lower,2000-06-25,smd,宮城2区,1,矛盾十五,,40000,,0,0
lower,2000-06-25,smd,宮城2区,1,矛盾 十五,,41000,,0,0
upper,2001-07-29,prefectural,宮城,1,転院十二,,600,1000,1,0
upper,1947-04-20,prefectural,秋田,2,長期四郎,,60000,100000,1,0
upper,1947-04-20,prefectural,秋田,2,短期五郎,,40000,100000,1,0
upper,1950-06-04,prefectural,秋田,1,短期五郎,,70000,100000,1,0
upper,1974-07-07,national,全国区,1,全国六子,,600000,1000000,1,0
upper,1980-06-22,national,全国区,1,全国六子,,900000,1000000,1,0
upper,2001-07-29,open_list,比例,1,名簿七海,,250000,,1,0
upper,2005-10-23,prefectural,神奈川,1,補欠八重,,600,1000,1,1
upper,2007-07-29,prefectural,神奈川,1,補欠八重,,700,1000,1,0
"""
# One extra winner for each election, so that the table covers every election.
FILLER_WINS = "".join(
    f"{e['house']},{e['election_date']},{tier},沖縄,1,"
    f"{name}{chr(0x4E00 + int(e['number']))},,9,9,1,0\n"
    for e in read_calendar("elections")
    for tier, name in [
        ("prefectural", "上院")
        if e["house"] == "upper"
        else ("sntv" if int(e["number"]) <= 40 else "smd", "下院")
    ]
)

# Speech: tier, seniority, date of the speaker's last election, strength.
CASES = {
    Speech("古参一郎", "lower", "1994-03-01"): ("sntv", 2, "1993-07-18", 50000 / 40001),
    Speech("古参一郎", "lower", "1997-03-03"): ("smd", 3, "1996-10-20", 1.0),
    Speech("転身三郎", "lower", "1997-03-03"): ("closed_list", 1, "1996-10-20", None),
    Speech("転身三郎", "lower", "1999-03-01"): ("smd", 1, "1998-11-01", 30000 / 25001),
    Speech("転身三郎", "lower", "2001-03-01"): ("smd", 2, "2000-06-25", 40000 / 25001),
    Speech("繰上九太", "lower", "2001-03-01"): (None, None, None, None),
    Speech("長期四郎", "upper", "1951-03-01"): ("prefectural", 2, "1947-04-20", 60000 / 33334),
    Speech("短期五郎", "upper", "1949-03-01"): ("prefectural", 1, "1947-04-20", 40000 / 33334),
    Speech("短期五郎", "upper", "1951-03-01"): ("prefectural", 3, "1950-06-04", 70000 / 50001),
    Speech("全国六子", "upper", "1981-03-02"): ("national", 3, "1980-06-22", 900000 / 500001),
    Speech("全国六子", "upper", "1984-03-01"): ("national", 4, "1980-06-22", 900000 / 500001),
    Speech("名簿七海", "upper", "2002-03-01"): ("open_list", 1, "2001-07-29", None),
    Speech("補欠八重", "upper", "2006-03-01"): ("prefectural", 1, "2005-10-23", 600 / 501),
    Speech("補欠八重", "upper", "2008-03-03"): ("prefectural", 3, "2007-07-29", 700 / 501),
}
AFTER_BY_ELECTION = Speech("前任十一", "lower", "1999-03-01")
AFTER_MOVE = Speech("転院十二", "lower", "2002-03-01")
NEWEST_SESSION = max(int(session["session"]) for session in read_calendar("sessions"))
LAST_LOWER_ELECTION = [e for e in read_calendar("elections") if e["house"] == "lower"][-1]
NEXT_YEAR = int(read_calendar("sessions")[-1]["start_date"][:4]) + 1
FUTURE = Speech("未来十和", "lower", f"{NEXT_YEAR}-03-15", session=NEWEST_SESSION + 1)
MAYBE_BY_ELECTED = Speech("遅参百代", "lower", f"{NEXT_YEAR}-06-15", session=FUTURE.session)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = create_home(tmp_path_factory.mktemp("terms") / "home", profile="compact")
    speeches = [*CASES, AFTER_BY_ELECTION, AFTER_MOVE]
    import_and_build(home, speeches, [f"{RESULT_COLUMNS}\n{WINS}{FILLER_WINS}"])
    return home


def fetch_covariates(home, speech, columns="tier, seniority, electoral_time, electoral_strength"):
    sql = f"select {columns} from input_attributed_speeches where is_in_calendar and speech_id = ?"
    return fetch_rows(home, sql, speech.speech_id)


@pytest.mark.parametrize("speech", CASES, ids=lambda speech: speech.day)
def test_covariates_match_term_on_speech_date(home, speech):
    tier, seniority, election_day, strength = CASES[speech]
    speech_date = date.fromisoformat(speech.day)
    years = election_day and (speech_date - date.fromisoformat(election_day)).days / 365.25
    assert fetch_covariates(home, speech) == [pytest.approx((tier, seniority, years, strength))]


def fetch_terms(home, name, columns):
    sql = f"""select {columns} from legislator_terms join legislators using (legislator_id)
              where name = ? order by start_date"""
    return fetch_rows(home, sql, name)


def test_legislator_terms_records_length_source_and_votes(home):
    assert fetch_terms(home, "短期五郎", "is_three_year_term, end_date") == [
        (True, date(1950, 6, 3)),
        (False, date(1956, 7, 7)),
    ]
    assert fetch_terms(home, "長期四郎", "is_three_year_term") == [(False,)]
    assert fetch_terms(home, "繰上九太", "source, election_number") == [("inferred", 42)]
    assert fetch_terms(home, "名簿七海", "votes, droop_quota") == [(250000, None)]
    assert fetch_terms(home, "転身三郎", "term_number, end_date") == [
        (1, date(2000, 6, 2)),
        (2, date(2003, 10, 10)),
    ]


@pytest.mark.parametrize(
    ("speech", "end_date"),
    [(AFTER_BY_ELECTION, date(1998, 10, 31)), (AFTER_MOVE, date(2001, 7, 28))],
)
def test_speech_after_seat_ended_is_not_sitting(home, speech, end_date):
    sql = "select reason from unmatched_speakers where example_speech_id = ?"
    assert fetch_rows(home, sql, speech.speech_id) == [("not_sitting",)]
    assert fetch_terms(home, speech.name, "end_date, has_namesake")[0] == (end_date, False)


def test_unlisted_speakers_lists_speaker_in_no_roster(home):
    sql = "select speaker_name, is_in_roster, n_speeches from unlisted_speakers"
    assert fetch_rows(home, sql) == [("繰上九太", False, 1)]


def test_repeated_candidate_row_is_not_added_to_valid_votes(home):
    assert fetch_terms(home, "転院十二", "valid_votes")[0] == (100000,)
    assert fetch_terms(home, "当選十四", "valid_votes") == [(None,)]
    sql = "select fault, resolution from election_faults where district like '宮城_区' order by 1"
    assert fetch_rows(home, sql) == [("conflicting_rows", "set_null"), ("repeated_row", "left_out")]


def test_covariate_coverage_suggests_download_only_for_missing_values(home):
    sql = """select variable, n_speeches, n_with_value, n_not_applicable, download is null
             from covariate_coverage where house = 'lower' and era = '1996-2021'
             and variable in ('seniority', 'electoral_strength', 'legislative_time', 'roster_entry')
             order by variable"""
    assert fetch_rows(home, sql) == [
        ("electoral_strength", 7, 3, 1, False),
        ("legislative_time", 7, 7, 0, True),
        ("roster_entry", 7, 4, 0, False),
        ("seniority", 7, 4, 0, False),
    ]


def test_covariates_are_absent_until_calendar_covers_speech(home, caplog):
    sessions = f"session,kind,start_date,end_date\n{FUTURE.session},special,{NEXT_YEAR}-03-01,\n"
    import_and_build(home, [FUTURE, MAYBE_BY_ELECTED], overrides={"sessions.csv": sessions})
    assert fetch_covariates(home, FUTURE) == []
    assert fetch_terms(home, FUTURE.name, "house") == []
    assert "overrides/sessions.csv and overrides/elections.csv" in caplog.text

    caplog.clear()
    elections = (
        "house,number,election_date,term_start_date,dissolution_date\n"
        f"lower,{int(LAST_LOWER_ELECTION['number']) + 1},{NEXT_YEAR}-02-14,,\n"
    )
    import_and_build(home, overrides={"elections.csv": elections})
    days = (date.fromisoformat(FUTURE.day) - date(NEXT_YEAR, 2, 14)).days
    actual = fetch_covariates(home, FUTURE, "electoral_time, legislative_time")
    assert actual == [pytest.approx((days / 365.25, 14 / 30.4375))]
    assert fetch_covariates(home, MAYBE_BY_ELECTED) == [(None, 1, None, None)]
    assert "calendar_reaches_every_speech" not in caplog.text
