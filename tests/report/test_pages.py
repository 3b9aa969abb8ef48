"""The report, opened from disk. Any console message, dialog or network request fails a test."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import duckdb
import pytest

from python_assets.core import files
from python_assets.report.update import get_index_path, update_report
from python_assets.warehouse.reader import connect
from tests.report.reader import DESKTOP, PHONE
from tests.report.report_home import HOSTILE, OFFICIAL_URL, copy_published_home, delete_rows

PAGES = ("home", "members", "sentiment", "positions", "coverage", "cite")
KANA = re.compile("[ぁ-ん]")


def query_rows(home, query):
    with connect(home) as warehouse:
        return warehouse.sql(query).fetchall()


def get_top_speaker(home):
    return query_rows(home, "select mode(legislator_id) from speech_panel")[0][0]


@pytest.mark.parametrize(("size", "lang"), [(DESKTOP, "en"), (PHONE, "ja")], ids=["wide", "phone"])
def test_pages_fit_viewport_and_escape_hostile_text(reader, report_home, site, size, lang):
    reader.page.set_viewport_size(size)
    views = [(name, "") for name in PAGES]
    views += [("topic", HOSTILE), ("member", "hostile"), ("member", get_top_speaker(report_home))]
    for name, key in views:
        page = reader.open(site, name, lang, id=key)
        page.evaluate("document.querySelectorAll('details').forEach((node) => node.open = true)")
        assert reader.measure_overflow() <= 0, name
        assert not re.search(r"undefined|NaN|\bnull\b|\[object", reader.get_text()), name
        assert bool(KANA.search(reader.get_text("footer"))) == (lang == "ja")
        assert page.locator("body [onerror], body script, kokkai-chart:empty").count() == 0
        for link in page.evaluate("[...document.links].map((link) => link.href)"):
            if link.startswith("file:"):
                assert Path(unquote(urlsplit(link).path)).is_file()
            else:
                assert link.startswith("https://kokkai.ndl.go.jp/")
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth)")
        if key in (HOSTILE, "hostile"):
            assert HOSTILE in reader.get_text("h1") and HOSTILE in page.title()


def test_member_search_ignores_spelling(reader, site):
    page = reader.open(site, "members")
    spellings = {
        "齋藤虹子": ["斎藤 虹子", "斉藤　虹", "サイトウニジコ", "ｻｲﾄｳ ﾆｼﾞｺ", "にじこ", "霧島ニジ子"],
        "高木青葉": ["髙木青葉", "たかぎあおば", "高木青葉\U000e0100"],
        "架空4999": ["架空４９９９"],
    }
    for name, queries in spellings.items():
        for query in queries:
            page.get_by_role("searchbox").fill(query)
            assert page.locator(".results a").all_text_contents() == [name], query
    page.get_by_role("searchbox").fill("架空49")
    assert page.locator(".results a").first.text_content() == "架空49"
    page.get_by_role("searchbox").fill(".*(")
    assert "Nobody matches" in reader.get_text()


def test_pages_load_one_shard_of_5000_members(reader, site):
    reader.open(site, "members")
    assert len(reader.get_column(".results", 1)) == 30
    assert not [url for url in reader.loaded_urls if "vega" in url]
    reader.open(site, "member", id="old4321")
    assert "架空4321" in reader.get_text("h1")
    assert len([url for url in reader.loaded_urls if re.search(r"(members|topic)-\d", url)]) == 1


def test_axis_responds_to_method_filters_and_pointer(reader, report_home, site):
    page = reader.open(site, "topic", id="defence")
    assert "shown: 5,002. Left out for too little evidence: 1." in reader.get_text("#axis")
    assert reader.get_column("#ranking", 2)[0] == "齋藤虹子"
    assert "25% of the words" in reader.get_text()

    page.select_option("[name=party]", "公明党")
    page.select_option("[name=house]", "upper")
    [(n,)] = query_rows(
        report_home,
        "select count(distinct legislator_id) from positions join legislators using (legislator_id)"
        " where party = '公明党' and houses = ['upper']",
    )
    assert f"shown: {n:,}." in reader.get_text("#axis")
    assert set(reader.get_column("#ranking", 3)) == {"Komeito"}

    reader.open(site, "topic", id="defence", q="さいとうにじ")
    page.get_by_text("Two members").first.click()
    assert reader.get_column("#ranking", 5) == ["−5.25 to −4.75"]
    page.get_by_role("link", name="日本語").click()
    page.get_by_role("link", name="English").wait_for()
    assert reader.get_column("#ranking", 5) == ["−5.25〜−4.75"]
    dot = page.locator("#axis .mark-symbol path")
    dot.hover()
    assert "齋藤虹子" in reader.get_text("#axis .tip") and "−5.00" in reader.get_text("#axis .tip")
    dot.click()
    page.get_by_role("heading", name="齋藤虹子").wait_for()
    assert page.locator("[name=method]:checked").input_value() == "pair"


def test_tap_opens_tooltip_that_links_to_member(reader, site):
    reader.page.set_viewport_size(PHONE)
    page = reader.open(site, "topic", id="defence", q="高木青葉", thin="1")
    page.locator("#axis .mark-symbol path").tap()
    assert "Party unknown" in reader.get_text("#axis .tip")
    assert "Too little evidence" in reader.get_text("#axis .tip")
    page.locator("#axis .tip a").tap()
    page.get_by_role("heading", name="高木青葉").wait_for()


def test_excerpts_keep_their_ending_and_link_only_to_minutes(reader, site):
    panel = reader.open(site, "member", id="hostile").locator("#positions .panel").first
    hostile, elided, _ = panel.locator("blockquote").all_text_contents()
    assert hostile == HOSTILE
    assert len(elided) <= 120 and re.fullmatch("はじめにあ+〔…〕あ+とは考えません。", elided)
    assert panel.locator(".quotation a").get_attribute("href") == OFFICIAL_URL
    assert "国会会議録検索システム" in panel.text_content()


def test_member_page_matches_warehouse(reader, report_home, site):
    member = get_top_speaker(report_home)
    page, where = reader.open(site, "member", id=member), f"where legislator_id = '{member}'"
    scored = f"from speech_panel {where} and not is_debate"
    yearly = f"select year(speech_date), avg(sentiment_score) {scored} group by 1 order by 1"
    year, mean = query_rows(report_home, yearly)[0]
    page.locator("#sentiment .mark-symbol path").first.hover()
    assert reader.get_text("#sentiment .tip").startswith(f"{year}Mean {mean:.1f}")
    [(highest,)] = query_rows(report_home, f"select max(sentiment_score) {scored}")
    assert reader.get_column("#sentiment", 1)[0] == f"{highest:.1f}"
    terms = query_rows(
        report_home, f"select term_number from legislator_terms {where} order by start_date desc"
    )
    assert reader.get_column("#terms", 3) == [str(number) for (number,) in terms] != []


def test_paper_pages_show_each_result_or_its_reason(reader, report_home, site):
    page = reader.open(site, "sentiment")
    [(auc,)] = query_rows(
        report_home,
        "select value from validation_metrics"
        " where (measure, subset, metric) = ('sentiment', 'test_middle', 'auc')",
    )
    assert reader.get_column("#table-1", 6)[1] == f"{auc:.3f}"
    formats = page.locator("#figure-1 .saved .downloads a").all_text_contents()
    assert formats == ["SVG", "PDF", "PNG", "CSV"]
    assert "kokkai coding draw" in reader.get_text("#figure-3 .gap")
    assert reader.get_column("#figure-3", 2) == ["SIMULATED"]
    assert "0.086*(0.026)" in reader.get_text("#table-2")
    reader.open(site, "coverage")
    for (reason,) in query_rows(
        report_home, "select reason from analysis_status where not is_done"
    ):
        assert reason.replace("`", "") in reader.get_text("#analyses")
    reader.open(site, "cite")
    cited = "select value from build_info where key = 'snapshot_id' or key like 'model.%'"
    assert all(value in reader.get_text(".citation") for (value,) in query_rows(report_home, cited))


def test_pages_show_banners_for_synthetic_home_without_results(reader, scored_home, tmp_path):
    home = copy_published_home(
        scored_home,
        tmp_path / "home",
        "update speech_panel set sentiment_score = null",
        "update build_info set value = 'synthetic' where key = 'data'",
        "update build_info set value = 'outdated' where key = 'analyses'",
    )
    with duckdb.connect(home.warehouse) as warehouse:
        delete_rows(
            warehouse, "position", "party_pos", "regression", "study", "validation", "benchmark"
        )
        delete_rows(warehouse, "analysis_status", "speech_sentiment", "sentiment")
    files.remove_path(home.figures)
    update_report(home)
    views = [
        *((name, "") for name in PAGES),
        ("topic", "defence"),
        ("member", get_top_speaker(home)),
    ]
    for name, key in [*views, ("member", "nobody"), ("constructor", "")]:
        page = reader.open(get_index_path(home), name, id=key)
        assert "Synthetic data" in reader.get_text(".banner.synthetic")
        assert "kokkai run" in reader.get_text(".banner:not(.synthetic)")
        assert not re.search(r"undefined|NaN|\bnull\b", reader.get_text()), name
        if name == "sentiment":
            assert page.locator(".exhibit:has(.gap)").count() == 7
    [csv] = home.root.glob("report/*/*/tables/coverage.csv")
    assert csv.read_text(encoding="utf-8").splitlines()[1].endswith(",synthetic")
