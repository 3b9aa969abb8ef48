import csv
import json
import re
from itertools import permutations

import duckdb
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import kokkai_lens
from python_assets.japanese.variants import NAME_SEARCH_SCOPES, normalize_text, read_kanji_variants
from python_assets.search.filters import Filters
from python_assets.search.patterns import Word
from tests.cli import query_warehouse, run_kokkai
from tests.interfaces.fixture_warehouse import AOYAGI, OFFICIAL, TAKAMORI, create_warehouse

SPEECHES = [
    ("L", 1950, TAKAMORI, "國會は豫算を審議する。自衞隊と國會。"),
    ("L", 2010, AOYAGI, "国会で\nＧＤＰと\x1b[2Jｶﾞｽを問う。"),
    ("U", 2010, TAKAMORI, "=1+1 は a.c（仮）であり、一齊に100%だ。"),
    ("U", 2010, OFFICIAL, "あ" * 100 + "国会" + "い" * 100),
    ("L", 2010, AOYAGI, "abc の書斎にある㎞"),
    ("L", 2010, AOYAGI, None),
]


@pytest.fixture(scope="module")
def lens(tmp_path_factory):
    return kokkai_lens.open(create_warehouse(tmp_path_factory.mktemp("search"), SPEECHES).root)


def search_ids(lens, words, **filters):
    return "".join(sorted(speech[1:] for speech in lens.search(words, **filters).speech_id))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        *[("国会", "013"), ("國会", "013"), ("自衛隊　予算", "0"), ("国会 書斎", "")],
        *[("gdp", "1"), ("ガス", "1"), ("カ", ""), ("ＡＢＣ", "4"), ("KM", "4")],
        *[("一斉", "2"), ("書斉", ""), ("国\u200b会", "013")],
        *[("a.c", "2"), ("(仮)", "2"), ("1+1", "2"), ("％", "2"), ("[", "1")],
        *[(".*", ""), ("'", ""), ("\\", ""), ("{0}", "")],
    ],
)
def test_search_ignores_spelling_and_treats_characters_as_literals(lens, words, expected):
    assert search_ids(lens, words) == expected


ANNOTATED_TEXTS = [
    "港を問う。（「風力はどうした」と呼ぶ者あり）静かに。",
    "港を（森（一）委員「風力（洋上）です」と呼ぶ）問う。(「風力」と呼び、その他発言する者多し)",
    "〔「風力」と呼ぶ者あり〕\n　〔青柳花君登壇〕風（拍手）力（資料提示）\n　　午後三時散会",
    "（「風力だ」と呼ぶ者あり）港と風力（洋上）を問う。（拍手）",
]


def test_search_excludes_interjections_and_stage_directions(tmp_path):
    speeches = [("L", 2010, AOYAGI, text) for text in ANNOTATED_TEXTS]
    lens = kokkai_lens.open(create_warehouse(tmp_path, speeches).root)
    hits = lens.search("風力")[["speech_id", "before", "after", "n_mentions"]]
    assert hits.values.tolist() == [["s3", " 港と", "（洋上）を問う。 ", 1]]
    assert search_ids(lens, "港 風力") == search_ids(lens, "洋上") == "3"
    assert search_ids(lens, "拍手 登壇 散会 資料", any_word=True) == ""
    counts = lens.search("風力", by="party")[["n_hits", "n_speeches", "n_mentions"]]
    assert counts.values.tolist() == [[1, 4, 1]]
    assert "1 of 4 speeches." in run_kokkai(lens.path, "search", "風力").stdout


@pytest.mark.parametrize(
    "spellings",
    [
        "六ヶ所 六ケ所 六カ所 六ヵ所 六か所 六箇所 六ｹ所",
        "3ヶ月 ３カ月",
        "ヶ月 か月",
        "霞ヶ関 霞ケ関 霞が関",
    ],
)
def test_small_ke_spellings_match_each_other(spellings):
    for word, text in permutations(spellings.split(), 2):
        assert re.fullmatch(Word.compile(word).pattern, text), (word, text)


@pytest.mark.parametrize(
    ("word", "text"), [("ケア", "カア"), ("一カ国", "一が国"), ("確か", "確ケ")]
)
def test_kana_outside_counters_and_place_names_stay_distinct(word, text):
    assert not re.search(Word.compile(word).pattern, text)


@pytest.mark.parametrize(
    ("names", "party_ids"),
    [
        ("自民党|自民|LDP|ldp|ＬＤＰ|liberal democratic party", "ldp"),
        ("立憲民主党|立憲|立民|CDP|Constitutional Democratic Party", "cdp cdp_2017"),
        ("国民民主|dpp|DPFP", "dpp dpp_2018"),
        ("公明|KOMEITO", "komei komeito komeito_1964"),
        ("維新|Ishin", "ishin ishin_2012 ishin_2014 osaka_ishin"),
        ("共産党|共産|Jcp", "jcp"),
        ("社民党|社民|SDP", "sdp"),
        ("れいわ|Reiwa", "reiwa"),
    ],
)
def test_party_filter_accepts_short_and_english_names(names, party_ids):
    for name in names.split("|"):
        condition = Filters(parties=[name]).build_condition(CONNECTION)
        assert re.findall(r"'(\w+)'", condition) == party_ids.split(), name


CHARACTERS = st.sampled_from([*"国國会會弁辯海\ufa45aAａ.．\\|カｶガスｽ1１①", "ｶﾞ", "カ\u3099"])
CONNECTION = duckdb.connect()


@given(st.lists(CHARACTERS, min_size=1, max_size=2), st.lists(CHARACTERS, max_size=12))
@example(["ｶ"], ["ｶﾞ"])
def test_word_patterns_agree_with_normalized_text(word, text):
    word, text = "".join(word), "".join(text)
    query = "select bool_or(regexp_matches(?, pattern)) from unnest(?) t(pattern)"
    [(is_match,)] = CONNECTION.execute(
        query, [text, list(Word.compile(word).match_patterns)]
    ).fetchall()
    assert is_match == (normalize_text(word) in normalize_text(text))


def test_kanji_variants_map_to_standard_forms():
    assert normalize_text(
        "舊憲法の條約と經濟の廢止、勞働爭議、聯合國の賠償と缺陷、稅と辯護、遲滯"
    ) == ("旧憲法の条約と経済の廃止、労働争議、連合国の賠償と欠陥、税と弁護、遅滞")
    for variants in (read_kanji_variants("search"), read_kanji_variants(*NAME_SEARCH_SCOPES)):
        assert not variants.keys() & variants.values()


def test_search_applies_filters(lens):
    for name in ("高森 国男", "タカモリクニオ", "たかもり國男", "p1", "p9"):
        assert search_ids(lens, "国会", member=name) == "0"
    assert search_ids(lens, "国会", member=["青柳花", "o'hara"]) == "13"
    for name in ("民主党", "民主", "DPJ", "democratic party of japan"):
        assert search_ids(lens, "国会", party=name) == "1"
    assert (
        search_ids(lens, "国会", house="upper") == search_ids(lens, "国会", role="official") == "3"
    )
    assert search_ids(lens, "国会", first_day="1950-03-01", last_day="1950-03-01") == "0"
    assert search_ids(lens, "国会", first_day="1950-03-02", house="lower") == "1"
    assert search_ids(lens, "予算 書斎", any_word=True) == "04"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"member": "高森国夫"}, "Did you mean 髙森國男"),
        ({"member": "森川一"}, "several legislators.*p3.*p4"),
        ({"party": "自民黨派"}, r"Did you mean 自由民主党 \(ldp\)"),
        ({"party": "国民"}, r"several parties.*\(dpp\).*国民新党 \(pnp\)"),
        ({"house": "衆議院"}, "lower, upper"),
        ({"by": "day"}, "year, party"),
        ({"first_day": "2011-01-01", "last_day": "2010-01-01"}, "is after"),
        ({"first_day": "March"}, "not a date"),
        ({"words": "　"}, "No search word"),
        ({"words": "\udcff"}, "non-printable"),
    ],
)
def test_search_rejects_invalid_arguments(lens, arguments, message):
    with pytest.raises(kokkai_lens.UserError, match=message):
        lens.search(**{"words": "国会"} | arguments)


def test_hit_shows_first_mention_in_original_spelling(lens):
    hits = lens.search("国会")[["speech_id", "before", "match", "after", "n_mentions", "house"]]
    assert hits.values.tolist() == [
        ["s3", "あ" * 40, "国会", "い" * 40, 1, "upper"],
        ["s1", "", "国会", SPEECHES[1][3][2:], 1, "lower"],
        ["s0", "", "國會", SPEECHES[0][3][2:], 2, "lower"],
    ]


def test_rates_exclude_meetings_of_downloaded_search_hits(tmp_path):
    speeches = [("L", 2010, AOYAGI, "国会"), ("L", 2010, AOYAGI, "予算")]
    speeches += [("U", year, AOYAGI, "国会") for year in (2000, 2010)]
    sql = "update meetings set origin = 'search' where meeting_id = 'U'"
    lens = kokkai_lens.open(create_warehouse(tmp_path, speeches, sql).root)
    counts = lens.search("国会", by=["year"]).set_index("year")
    rates = counts[["hits_per_1000_speeches", "per_million_characters"]]
    assert counts.n_hits.to_dict() == {2000: 1, 2010: 2}
    assert rates.loc[2000].isna().all() and rates.loc[2010].tolist() == [500, 250_000]


def test_rates_use_filtered_speeches_as_denominator(lens):
    counts = lens.search("国会", role="member", by=["year", "party"])
    lengths = [len(text or "") for *_, text in SPEECHES]
    per_million = [round(2e6 / lengths[0], 3), round(1e6 / (lengths[1] + lengths[4]), 3)]
    assert counts.values.tolist() == [
        [1950, "自由民主党", "ldp", 1, 1, 1000, 2, per_million[0], 1],
        [2010, "民主党", "dpj", 1, 3, 333.333, 1, per_million[1], 1],
        [2010, "自由民主党", "ldp", 0, 1, 0, 0, 0, 0],
    ]


def test_search_command_prints_hits_then_counts(lens):
    result = run_kokkai(lens.path, "search", "国会", "--limit", 2)
    assert result.stdout.count("【国会】") == 2
    assert "【國會】" not in result.stdout
    assert "\x1b" not in result.stdout
    for expected in ("https://example.org/3", "3 of 6 speeches.", "1950", "dpj"):
        assert expected in result.stdout
    assert "only partly stored" in result.stderr
    assert run_kokkai(lens.path, "search", "国会", "--limit", 500).stdout.count("【") == 3
    assert "No speech" in run_kokkai(lens.path, "search", "国会", "--from", "2020-01-01").stderr
    output = run_kokkai(lens.path, "search", "一斉", "--format", "csv").stdout
    [hit] = csv.DictReader(output.splitlines())
    assert hit["before"].startswith("'=1+1")


def test_search_counts_match_sql_on_published_home(scored_home):
    arguments = ("自衞隊", "--by", "member", "--by", "house", "--format", "json")
    counts = json.loads(run_kokkai(scored_home.root, "search", *arguments).stdout)
    [expected] = query_warehouse(
        scored_home.root, "select count(*) as n from speeches where '自衛隊' in text"
    )
    assert sum(row["n_hits"] for row in counts) == expected["n"] > 0
