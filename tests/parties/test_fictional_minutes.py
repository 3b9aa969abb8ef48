"""From imported minutes and override files to party, status and bill, with fictional members."""

import json

import pytest

from python_assets.ingestion.importer import import_paths
from python_assets.ingestion.tables.overrides import refresh_overrides
from python_assets.storage.initialization import create_home
from python_assets.warehouse.build_database import query
from python_assets.warehouse.dbt_build import build_models

# Speaker, session, day, group, then the expected party and status.
CASES = [
    ("旧字一郎", 1, "1947-07-28", "日本社會黨", "日本社会党", "cabinet"),
    ("同名二郎", 1, "1947-07-29", "民主党", "民主党", "cabinet"),
    ("分裂三郎", 5, "1949-05-10", "民主党", "民主党", None),
    ("早過四郎", 7, "1950-02-01", "自由民主党", None, None),
    ("合同五郎", 127, "1993-08-26", "さきがけ・日本新党", None, "cabinet"),
    ("転身六郎", 129, "1994-03-01", "新党さきがけ", "新党さきがけ", "cabinet"),
    ("転身六郎", 129, "1994-06-07", "さきがけ・青雲・民主の風", "新党さきがけ", "outside_support"),
    ("残留七郎", 136, "1996-04-10", "日本社会党・護憲民主連合", "社会民主党", "cabinet"),
    ("分派八郎", 145, "1999-03-01", "自由党", "自由党", "cabinet"),
    ("分派八郎", 151, "2001-03-01", "自由民主党・保守党", "保守党", "cabinet"),
    ("不詳九郎", 151, "2001-03-02", "自由民主党・保守党", "自由民主党", "cabinet"),
    ("離脱十郎", 174, "2010-05-27", "社会民主党・護憲連合", "社会民主党", "cabinet"),
    ("離脱十郎", 174, "2010-05-31", None, "社会民主党", "opposition"),
    ("空欄花子", 174, "2010-06-01", None, None, None),
    ("古過春子", 174, "2010-06-02", "新進党", None, None),
    ("独立夏子", 211, "2023-03-01", "各派に属しない議員", "無所属", None),
    ("未知秋子", 211, "2023-03-02", "架空の会", None, None),
    ("追加冬子", 211, "2023-03-03", "青空クラブ", "自由民主党", "cabinet"),
    ("閣外雪子", 219, "2025-10-21", "日本維新の会", "日本維新の会", "outside_support"),
    ("新党月子", 223, "2027-02-01", "白雲の会", "白雲党", "cabinet"),
    ("下野星子", 223, "2027-02-02", "日本維新の会", "日本維新の会", "opposition"),
    ("未来空子", 224, "2027-10-01", "自由民主党", "自由民主党", None),
]
LDP, DPJ, JCP, KOMEITO = "自由民主党", "民主党", "日本共産党", "公明党"
# Each member's months and groups, then the expected party where it is not the group.
CAREERS = {
    "誤記一子": [
        ("2011-02", JCP),
        ("2011-03", LDP, JCP),
        ("2011-04", JCP),
        ("2011-05", DPJ, JCP),
        ("2011-06", JCP),
        ("2011-07", JCP),
    ],
    # Elected for Komeito in 2010.
    "当選二子": [
        *((f"2011-0{month}", DPJ, KOMEITO) for month in range(2, 7)),
        ("2014-02", KOMEITO),
    ],
    "移籍三子": [("2011-02", DPJ), ("2011-03", DPJ), ("2011-04", LDP), ("2011-05", LDP)],
    "最新四子": [("2011-02", DPJ), ("2011-03", DPJ), ("2011-04", DPJ), ("2011-05", LDP)],
    "復党五子": [
        ("2005-02", LDP),
        ("2005-03", LDP),
        ("2006-02", DPJ),
        ("2009-02", DPJ),
        ("2011-02", LDP),
        ("2011-03", LDP),
    ],
    # Elected for the LDP in 2004, and leaves for a splinter party.
    "分党六子": [("2005-02", LDP), ("2006-02", "国民新党"), ("2006-11", LDP), ("2006-12", LDP)],
    "指定七子": [("2011-02", DPJ), ("2011-03", DPJ, LDP), ("2011-04", None, LDP), ("2011-05", DPJ)],
    "改名八子": [("2014-02", "日本維新の会"), ("2015-02", "維新の党"), ("2017-02", "日本維新の会")],
}
ELECTIONS = (
    "house,election_date,tier,district,seats,name,party,votes,elected\n"
    "upper,2010-07-11,prefectural,鳥取県,1,当選二子,公明党,100,1\n"
    "upper,2004-07-11,prefectural,鳥取県,1,分党六子,自民,100,1\n"
)
OVERRIDES = {
    "member_parties.csv": "name,start_date,end_date,party\n"
    "指定　七子,2011-03-01,2011-05-01,自民党\n移籍三子,,,誤字党\n",
    "groups.csv": "group_name,house,start_date,end_date,party\n"
    "青空クラブ,,,,自民党\n白雲の会,upper,2027-01-01,,白雲党\n",
    "sessions.csv": "session,kind,start_date,end_date\n223,ordinary,2027-01-22,2027-06-20\n",
    "government_parties.csv": "party,start_date,end_date,status\n"
    "白雲党,2027-01-22,,cabinet\n日本維新の会,2026-09-17,2027-01-22,cabinet\n",
}
BILL_COLUMNS = [
    *("掲載回次", "提出回次", "議案種類", "番号", "議案件名", "審議状況"),
    *("衆議院審議時会派態度", "衆議院審議時賛成会派", "衆議院審議時反対会派"),
    *(
        column
        for house in ("衆議院", "参議院")
        for column in (
            f"{house}付託年月日／{house}付託委員会",
            f"{house}審査終了年月日／{house}審査結果",
            f"{house}審議終了年月日／{house}審議結果",
        )
    ),
]
BILLS = ["灯台法の一部を改正する法律案", "渡船の振興に関する法律案"]
# Day, agenda, subject and side, then the expected bill, method and agreement.
DEBATES = [
    ("2023-04-03", "", f"{BILLS[0]}に反対", "閣法-211-1", "title", True),
    ("2023-04-04", "", "渡船振興法案に賛成", "閣法-211-2", "short_title", False),
    ("2023-04-05", f"○{BILLS[1]}（内閣提出）", "本法案に反対", "閣法-211-2", "agenda", True),
    ("2023-04-06", "\n".join(BILLS), "本法案に反対", None, None, None),
]


def create_meeting(session, day, speaker, group, text, agenda=""):
    meeting_id = f"1{session:03}14889X001{day.replace('-', '')}"
    turns = [
        ("会議録情報", None, f"会議に付した案件\n{agenda}"),
        (speaker, group, f"○{speaker}君　{text}"),
    ]
    return {
        "issueID": meeting_id,
        "imageKind": "会議録",
        "session": session,
        "nameOfHouse": "参議院",
        "nameOfMeeting": "内閣委員会",
        "issue": "第1号",
        "date": day,
        "speechRecord": [
            {
                "speechID": f"{meeting_id}_{order:03}",
                "speechOrder": order,
                "speaker": name,
                "speakerGroup": group_name,
                "speech": speech_text,
            }
            for order, (name, group_name, speech_text) in enumerate(turns)
        ],
    }


def create_bill_table():
    rows = [
        f"211,211,閣法,{number},{title},成立,多数,自由民主党; 公明党,日本共産党,／,／,"
        "令和 5年 3月28日／可決,令和 5年 3月29日／内閣,令和 5年 4月 4日／可決,／"
        for number, title in enumerate(BILLS, 1)
    ]
    return "\n".join([",".join(BILL_COLUMNS), *rows])


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    directory = tmp_path_factory.mktemp("parties")
    home = create_home(directory / "home", profile="compact")
    meetings = [
        create_meeting(s, day, name, group, "伺います。") for name, s, day, group, *_ in CASES
    ]
    for day_number, (name, career) in enumerate(CAREERS.items(), 10):
        for month, group, *_ in career:
            meetings.append(create_meeting(177, f"{month}-{day_number}", name, group, "伺います。"))
    for day, agenda, side, *_ in DEBATES:
        text = f"私は、会派を代表して、{side}の討論を行います。理由を述べます。以上です。"
        meetings.append(create_meeting(211, day, "討論太郎", "日本共産党", text, agenda))
    counts = dict.fromkeys(["numberOfRecords", "numberOfReturn"], len(meetings))
    (directory / "minutes.json").write_text(json.dumps(counts | {"meetingRecord": meetings}))
    (directory / "gian.csv").write_text(create_bill_table(), encoding="utf-8")
    (directory / "elections.csv").write_text(ELECTIONS, encoding="utf-8")
    import_paths(home, [directory / name for name in ("minutes.json", "gian.csv", "elections.csv")])
    home.overrides.mkdir(exist_ok=True)
    for name, text in OVERRIDES.items():
        (home.overrides / name).write_text(text, encoding="utf-8")
    refresh_overrides(home)
    return build_models(home, "debate_bills", "unmapped_groups", "party_conflicts")


def fetch_rows(build, sql):
    frame = query(build.home, sql).astype(object)
    return list(frame.where(frame.notna(), None).itertuples(index=False, name=None))


@pytest.mark.parametrize(("name", "session", "day", "group", "party", "status"), CASES)
def test_party_and_status_match_speech_date(build, name, session, day, group, party, status):
    actual = fetch_rows(
        build,
        f"""select party, government_status, is_government
        from input_attributed_speeches
        where speech_date = '{day}'""",
    )
    assert actual == [(party, status, status and status != "opposition")]


@pytest.mark.parametrize("name", CAREERS)
def test_wrong_groups_are_corrected_and_switches_are_kept(build, name):
    sql = f"select party from input_attributed_speeches where speaker_name = '{name}'"
    assert fetch_rows(build, f"{sql} order by speech_date") == [row[-1:] for row in CAREERS[name]]


def test_replaced_party_determines_government_status(build):
    actual = fetch_rows(
        build,
        """select distinct party_source, party_id, government_status from input_attributed_speeches
        where party_source in ('corrected', 'override')""",
    )
    assert set(actual) == {
        ("corrected", "jcp", "opposition"),
        ("corrected", "komeito", "opposition"),
        ("override", "ldp", "opposition"),
    }


def test_party_conflicts_lists_each_decision(build):
    actual = fetch_rows(
        build,
        f"""select name, group_party_id, decision, party_id, n_speeches from party_conflicts
        where name in {tuple(CAREERS)} and name not in ('分党六子', '指定七子')""",
    )
    assert set(actual) == {
        ("誤記一子", "ldp", "corrected", "jcp", 1),
        ("誤記一子", "dpj", "corrected", "jcp", 1),
        ("当選二子", "dpj", "corrected", "komeito", 5),
        ("移籍三子", "ldp", "kept", "ldp", 2),
        ("最新四子", "ldp", "kept", "ldp", 1),
        ("復党五子", "dpj", "kept", "dpj", 2),
        ("復党五子", "ldp", "kept", "ldp", 2),
    }
    sql = (
        "select name, sum(n_speeches) from party_conflicts where decision = 'overridden' group by 1"
    )
    assert fetch_rows(build, sql) == [("指定七子", 2)]


def test_party_family_follows_ishin_through_renamings(build):
    sql = """select party_id, party_family from input_attributed_speeches
        where speaker_name = '改名八子' """
    assert dict(fetch_rows(build, sql)) == dict.fromkeys(
        ["ishin_2012", "ishin_2014", "ishin"], "ishin"
    )


def test_data_tests_warn_of_unmapped_groups_and_missing_sessions(build):
    actual = fetch_rows(build, "select group_name, is_mapped_at_other_dates from unmapped_groups")
    assert set(actual) == {("架空の会", False), ("新進党", True), ("自由民主党", True)}
    outcomes = {build.nodes[node]["name"]: outcome for node, outcome in build.outcomes.items()}
    assert outcomes["every_group_has_a_party"]["status"] == "warn"
    assert "overrides/groups.csv" in outcomes["every_group_has_a_party"]["message"]
    assert "架空の会" in outcomes["every_group_has_a_party"]["message"]
    assert outcomes["government_is_known_for_every_session"]["failures"] == 1
    assert outcomes["member_party_overrides_take_effect"]["failures"] == 1
    assert "誤字党" in outcomes["member_party_overrides_take_effect"]["message"]
    assert outcomes["added_government_parties_are_known"]["status"] == "pass"


def test_debate_bills_links_by_title_or_agenda(build):
    actual = fetch_rows(
        build,
        "select bill_id, link_method, agrees_with_vote from debate_bills order by speech_date",
    )
    assert actual == [debate[3:] for debate in DEBATES]
