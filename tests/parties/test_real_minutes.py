import csv

from python_assets.warehouse.build_database import query

SPEECHES = "input_attributed_speeches"


def fetch_scalar(home, sql):
    return query(home, sql).iat[0, 0]


def test_role_is_unknown_for_under_one_speech_in_a_thousand(shared_home):
    assert fetch_scalar(shared_home, f"select avg((role = 'unknown')::int) from {SPEECHES}") < 0.001


def test_role_agrees_with_independent_api_metadata(shared_home):
    for condition, role in [
        ("speaker_position = '内閣総理大臣'", "minister"),
        ("speaker_role = '参考人'", "witness"),
        ("speaker_position like '%省%局長'", "official"),
    ]:
        sql = f"select avg((role = '{role}')::int) from {SPEECHES} where {condition}"
        assert fetch_scalar(shared_home, sql) > 0.99, condition


def test_party_mapping_covers_groups_and_members(shared_home):
    assert query(shared_home, "from unmapped_groups").empty
    sql = f"select count(party) / count(*) from {SPEECHES} where role = 'member'"
    assert fetch_scalar(shared_home, sql) > 0.995


def test_government_status_of_ministers_party_is_cabinet(shared_home):
    """Cross-checks the group mapping and the government calendar, using ministers' speeches."""
    sql = f"""
        select avg(coalesce(statuses.government_status = 'cabinet', false)::int)
        from (select * from {SPEECHES} where role = 'minister') as speeches
        join int_group_statuses as statuses
            on (speeches.speaker_group, speeches.house, speeches.speech_date, speeches.party_id)
            = (statuses.group_name, statuses.house, statuses.on_date, statuses.party_id)"""
    assert fetch_scalar(shared_home, sql) > 0.999


def test_party_is_resolved_per_member_in_joint_groups(shared_home):
    rows = query(shared_home, f"select distinct speaker_name, speaker_group, party from {SPEECHES}")
    parties = rows.groupby(["speaker_name", "speaker_group"]).party.agg(set)
    assert parties["甘利明", "自由民主党・新自由国民連合"] == {"新自由クラブ"}
    assert parties["小沢一郎", "自由民主党・新自由国民連合"] == {"自由民主党"}
    assert parties["江田憲司", "民主・維新・無所属クラブ"] == {"維新の党"}
    assert parties["菅直人", "民主・維新・無所属クラブ"] == {"民主党"}
    assert parties["福島みずほ", "立憲民主・社民・無所属"] == {"社会民主党"}


def test_only_known_wrong_groups_are_corrected(shared_home):
    sql = f"select distinct speaker_name, party_id from {SPEECHES} where party_source = 'corrected'"
    assert dict(query(shared_home, sql).values) == {
        "笠井亮": "jcp",
        "大口善徳": "komeito",
        "稲田朋美": "ldp",
        "伊藤忠彦": "ldp",
        "松木けんこう": "daichi",
    }


def test_bill_stances_matches_source_file_for_security_bill(shared, shared_home):
    with (shared / "data/reference/bills/kaiji189.csv").open(encoding="utf-8-sig") as file:
        [bill] = [
            row for row in csv.DictReader(file) if (row["議案種類"], row["番号"]) == ("閣法", "72")
        ]
    rows = query(shared_home, "from bill_stances where bill_id = '閣法-189-72'")
    for stance, column in [("pro", "衆議院審議時賛成会派"), ("con", "衆議院審議時反対会派")]:
        expected = set(bill[column].split("; ")) - {""}
        assert set(rows[rows.stance == stance].group_name) == expected
    assert len(rows) > 1
    assert fetch_scalar(shared_home, "select count(*) from bill_stances where parties is null") == 0


def test_debate_bills_links_most_debates_and_agrees_with_votes(shared_home):
    summary = query(shared_home, "from debate_bill_summary where house = 'all'").iloc[0]
    assert summary.n_with_vote > 200
    assert summary.share_linked > 0.8
    assert summary.share_agreeing > 0.95
