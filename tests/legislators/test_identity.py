"""Legislator IDs, as rosters, more minutes and overrides are added to a home of minutes only."""

import pytest

from python_assets.storage.initialization import create_home
from tests.legislators.fictional_homes import (
    RESULT_COLUMNS,
    Speech,
    fetch_legislator_ids,
    fetch_rows,
    import_and_build,
)

SPEECHES_BY_PERSON = {
    "old kanji": [
        Speech("廣澤國壽", "lower", "1950-03-01"),
        Speech("広沢国寿", "lower", "1953-07-01"),
    ],
    "working name": [
        Speech("月見里早苗", "lower", "2010-03-01", reading="やまなしさなえ"),
        Speech("やまなし早苗", "lower", "2013-03-01", reading="やまなしさなえ"),
    ],
    "moves house": [
        Speech("渡瀬一歩", "upper", "2008-03-03"),
        Speech("渡瀬一歩", "lower", "2013-03-01"),
    ],
    "other house": [
        Speech("霧島大吾", "lower", "2013-03-01"),
        Speech("霧島大吾", "lower", "2013-03-05", "霧島委員長"),
        Speech("霧島大吾", "upper", "2013-03-06", "衆議院議員（霧島大吾君）"),
        Speech("霧島大吾", "upper", "2013-03-08", "衆議院内閣委員長（霧島大吾君）"),
        Speech("霧島大吾", "lower", "2013-04-01"),
        Speech("霧島大吾", "upper", "2014-03-06", "国務大臣（霧島大吾君）", group=None),
    ],
    "in no roster": [Speech("無名新人", "upper", "2023-03-01")],
    "roster spells it in kanji": [Speech("ゆきの舞", "lower", "2013-03-01", reading="ゆきのまい")],
    "namesake, lower": [
        Speech("双葉誠", "lower", "2023-03-01"),
        Speech("双葉誠", "upper", "2023-04-05", "副大臣（双葉誠君）"),
    ],
    "namesake, upper": [Speech("双葉誠", "upper", "2023-03-08", group="日本共産党")],
    "namesake, later": [Speech("時雨隆", "lower", "2013-03-01")],
    "homophone": [Speech("川霧博", "lower", "2010-03-01", reading="かわぎりひろし")],
    "other homophone": [Speech("川霧浩", "lower", "2010-03-01", reading="かわぎりひろし")],
    "older namesake is imported later": [Speech("霜月武", "lower", "2014-03-06")],
    "later roster has an older namesake": [Speech("葉月清", "lower", "2014-03-06")],
    "later minutes join two eras": [Speech("長月寿", "lower", "2014-03-06")],
    "short vowels": [Speech("雪村ジョージ", "lower", "2013-03-01", reading="ゆきむらじょじ")],
    "namesake by reading": [
        Speech("弥生健", "lower", day, reading="やよいけん") for day in ("2010-03-09", "2011-03-09")
    ],
    "other namesake by reading": [Speech("弥生健", "lower", "2010-03-09", reading="やよいたけし")],
    **{
        f"namesake by group {group}": [
            Speech("如月実", "lower", day, group=group) for day in ("2010-03-09", "2010-04-13")
        ]
        for group in ("公明党", "日本共産党")
    },
    "changes group": [
        Speech("卯月進", "lower", "2010-03-01"),
        Speech("卯月進", "lower", "2010-03-09"),
        Speech("卯月進", "lower", "2010-03-09", group="無所属"),
        Speech("卯月進", "lower", "2010-04-13", group="無所属"),
    ],
}
OFFICIAL = Speech("霧島大吾", "upper", "2013-03-07", "政府参考人（霧島大吾君）", group=None)
PRIVATE_MINISTER = Speech("時雨隆", "upper", "2002-03-06", "国務大臣（時雨隆君）", group=None)
MISLABELLED = Speech("渡瀬一歩", "upper", "2008-03-04", "渡瀬一歩郎君")
WRONG_HOUSE = Speech("霧島大吾", "upper", "2013-03-21")
RENAMED = Speech("結城早苗", "lower", "2015-03-02", reading="ゆうきさなえ")
INITIAL_SPEECHES = [
    *(speech for speeches in SPEECHES_BY_PERSON.values() for speech in speeches),
    *(OFFICIAL, PRIVATE_MINISTER, MISLABELLED, WRONG_HOUSE, RENAMED),
]

ROSTER = """year,giin_id,kanji,kana,party,election_area
rl024,r1,広沢国寿,ひろさわくにとし,民主党,静岡1区
rl025,r2,時雨隆,しぐれたかし,自由党,千葉3区
rl046,r3,時雨隆,しぐれたかし,自由民主党,愛媛2区
rl046,r4,雪野舞,ゆきのまい,自由民主党,青森1区
rl045,r5,月見里早苗,やまなしさなえ,自由民主党,山梨1区
rl046,r6,同名晃（東京）,どうめいあきら,日本共産党,東京2区
rl046,r7,同名晃（大阪）,どうめいあきら,公明党,大阪3区
rl049,r8,双葉誠,,自由民主党,福岡2区
rl024,r9,葉月清,はづききよし,自由党,千葉1区
rl046,r10,雪村譲司,ゆきむらじょうじ,自由民主党,青森2区
rl045,r11,弥生健,やよいたけし,自由民主党,岩手2区
rl024,r12,文月保,ふづきたもつ,自由党,千葉2区
rl046,r13,文月保,ふづきたもつ,自由民主党,愛媛3区
rl028,r14,小桝勇,,日本社会党,福岡1区
rl046,r15,かざま直樹,,民主党,新潟1区
"""
RESULTS = f"{RESULT_COLUMNS}\nupper,2022-07-10,open_list,比例,50,双葉誠,,,,1,0\n"

COMMUNIST = Speech("同名晃", "lower", "2013-03-01", group="日本共産党")
KOMEITO = Speech("同名晃", "lower", "2013-03-01", group="公明党")
AMBIGUOUS = Speech("同名晃", "lower", "2014-03-03", group="無所属")
NEW_NAMESAKE = Speech("広沢国寿", "upper", "2024-03-01")
NEW_SPELLING = Speech("月見里さなえ", "lower", "2014-03-03", reading="やまなしさなえ")
OLD_NAMESAKE = Speech("月見里早苗", "upper", "1955-06-01")
OLDER_SPEAKER = Speech("霜月武", "lower", "1956-03-06", group="日本社会党")
OTHER_ERA = Speech("長月寿", "lower", "1956-03-06")
ADDED_SPEECHES = [
    *(COMMUNIST, KOMEITO, AMBIGUOUS, NEW_NAMESAKE, OLD_NAMESAKE, NEW_SPELLING),
    *(OLDER_SPEAKER, OTHER_ERA),
]


@pytest.fixture(scope="module")
def scenario(tmp_path_factory):
    """The home, its IDs before and after the second import, and its unmatched speakers."""
    home = create_home(tmp_path_factory.mktemp("identity") / "home", profile="compact")
    import_and_build(home, INITIAL_SPEECHES)
    initial_ids = fetch_legislator_ids(home)
    import_and_build(home, ADDED_SPEECHES, [ROSTER, RESULTS])
    rows = fetch_rows(home, "select example_speech_id, reason, candidates from unmatched_speakers")
    unmatched = {speech_id: rest for speech_id, *rest in rows}
    return home, initial_ids, fetch_legislator_ids(home), unmatched


def test_legislator_id_is_unique_per_person_without_rosters(scenario):
    _, initial_ids, _, _ = scenario
    id_sets = [{initial_ids[s.speech_id] for s in case} for case in SPEECHES_BY_PERSON.values()]
    assert [len(id_set) for id_set in id_sets] == [1] * len(id_sets)
    assert len(set.union(*id_sets)) == len(id_sets)


def test_legislator_id_is_stable_when_rosters_and_minutes_are_added(scenario):
    _, initial_ids, final_ids, _ = scenario
    assert {speech_id: final_ids.get(speech_id) for speech_id in initial_ids} == initial_ids


def test_added_minutes_reuse_known_ids_and_separate_new_namesakes(scenario):
    _, initial_ids, final_ids, _ = scenario
    old_spelling = SPEECHES_BY_PERSON["working name"][0]
    assert final_ids[NEW_SPELLING.speech_id] == initial_ids[old_spelling.speech_id]
    assert final_ids[NEW_NAMESAKE.speech_id] not in initial_ids.values()
    assert final_ids[OLD_NAMESAKE.speech_id] not in initial_ids.values()


def test_split_from_ids_records_the_id_that_a_namesake_keeps(scenario):
    home, initial_ids, final_ids, _ = scenario
    [later_speaker] = SPEECHES_BY_PERSON["older namesake is imported later"]
    sql = "select split_from_ids from legislators where legislator_id = ?"
    [(split_from_ids,)] = fetch_rows(home, sql, final_ids[OLDER_SPEAKER.speech_id])
    assert initial_ids[later_speaker.speech_id] in split_from_ids


def test_legislators_has_names_and_spellings_of_aliases_seed(scenario):
    sql = "select name, spellings from legislators where list_has_any(spellings, ?) order by name"
    assert fetch_rows(scenario[0], sql, ["小桝勇", "かざま直樹"]) == [
        ("小柳勇", ["小柳勇", "小桝勇"]),
        ("風間直樹", ["かざま直樹", "風間直樹"]),
    ]


@pytest.mark.parametrize(
    ("speech", "districts"),
    [
        (SPEECHES_BY_PERSON["old kanji"][0], ["静岡1区"]),
        (SPEECHES_BY_PERSON["roster spells it in kanji"][0], ["青森1区"]),
        (SPEECHES_BY_PERSON["namesake, later"][0], ["愛媛2区"]),
        (SPEECHES_BY_PERSON["namesake, upper"][0], ["比例"]),
        (SPEECHES_BY_PERSON["namesake, lower"][0], ["福岡2区"]),
        (SPEECHES_BY_PERSON["later roster has an older namesake"][0], []),
        (SPEECHES_BY_PERSON["short vowels"][0], ["青森2区"]),
        (SPEECHES_BY_PERSON["namesake by reading"][0], []),
        (SPEECHES_BY_PERSON["other namesake by reading"][0], ["岩手2区"]),
        (COMMUNIST, ["東京2区"]),
        (KOMEITO, ["大阪3区"]),
    ],
)
def test_legislator_terms_excludes_seats_of_namesakes(scenario, speech, districts):
    home, _, final_ids, _ = scenario
    sql = "select district from legislator_terms where legislator_id = ? and district is not null"
    assert fetch_rows(home, sql, final_ids[speech.speech_id]) == [(name,) for name in districts]


def test_unmatched_speakers_lists_ambiguous_speakers_without_ids(scenario):
    _, _, final_ids, unmatched = scenario
    assert {speech_id: reason for speech_id, (reason, _) in unmatched.items()} == {
        AMBIGUOUS.speech_id: "ambiguous_namesakes",
        MISLABELLED.speech_id: "label_contradicts_speaker",
        PRIVATE_MINISTER.speech_id: "outside_known_careers",
        WRONG_HOUSE.speech_id: "seated_in_other_house",
    }
    assert not {OFFICIAL.speech_id, *unmatched} & set(final_ids)
    candidate_ids = sorted([final_ids[COMMUNIST.speech_id], final_ids[KOMEITO.speech_id]])
    assert unmatched[AMBIGUOUS.speech_id][1] == candidate_ids


def test_later_minutes_keep_roster_ids_and_record_merged_ids(scenario):
    home, _, final_ids, _ = scenario
    terms_sql = "select district, legislator_id from legislator_terms where district is not null"
    listed_ids = set(fetch_rows(home, terms_sql))
    added_speeches = [
        Speech("文月保", "lower", "2013-03-01"),
        Speech("長月寿", "lower", "1985-03-01"),
    ]
    import_and_build(home, added_speeches)
    assert set(fetch_rows(home, terms_sql)) == listed_ids
    [speech] = SPEECHES_BY_PERSON["later minutes join two eras"]
    sql = "select legislator_id, merged_ids from legislators where name = '長月寿'"
    assert fetch_rows(home, sql) == [
        (final_ids[speech.speech_id], [final_ids[OTHER_ERA.speech_id]])
    ]


def test_speaker_overrides_resolve_merge_and_split_identities(scenario, caplog):
    home = scenario[0]
    final_ids = fetch_legislator_ids(home)
    sanae_id, komeito_id = final_ids[NEW_SPELLING.speech_id], final_ids[KOMEITO.speech_id]
    moved_speech = SPEECHES_BY_PERSON["moves house"][1]
    speakers = f"""speaker_name,house,from_date,until_date,legislator_id,note
同名晃,lower,2014-01-01,,{komeito_id},
結城 早苗,,,,{sanae_id},married
渡瀬一歩,lower,,,user-watase,another person
時雨隆,upper,2002-03-06,2002-03-06,,not a member
無名新人,,,,p0123,mistyped
"""
    import_and_build(home, overrides={"speakers.csv": speakers})
    expected = final_ids | {
        AMBIGUOUS.speech_id: komeito_id,
        RENAMED.speech_id: sanae_id,
        moved_speech.speech_id: "user-watase",
    }
    del expected[SPEECHES_BY_PERSON["in no roster"][0].speech_id]
    assert fetch_legislator_ids(home) == expected
    assert sorted(fetch_rows(home, "select reason from unmatched_speakers")) == [
        ("label_contradicts_speaker",),
        ("override_id_unknown",),
        ("seated_in_other_house",),
    ]
    assert "Check speaker_overrides_take_effect" in caplog.text
    sql = "select name, list_contains(merged_ids, ?) from legislators where legislator_id = ?"
    assert fetch_rows(home, sql, final_ids[RENAMED.speech_id], sanae_id) == [("結城早苗", True)]
