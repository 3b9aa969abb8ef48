"""The tables behind Figures 1 and 2, on the generated parliament and on the real calendar."""

import json

import pandas as pd
import pytest

from python_assets.analyses.validation import by_year
from python_assets.charts.output import save_figure
from python_assets.warehouse import build_database, reader
from tests.figure_context import create_figure_context


def test_figure_1_counts_every_standing_committee_speech_except_debates(scored_home):
    with reader.connect(scored_home) as published:
        panel = published.sql("from speech_panel").df()
        bins = published.sql("from sentiment_by_side").df().groupby("side")
        means = published.sql(
            "select value from validation_metrics "
            "where subset like 'figure_1%' and metric = 'mean_score' order by subset desc"
        ).fetchall()
    sides = panel.query("meeting_kind == 'standing' and not is_debate").groupby("is_government")
    assert list(bins["n_speeches"].sum())[::-1] == list(sides["sentiment_score"].count())
    assert list(bins["density"].sum()) == pytest.approx([1, 1], abs=1e-5)
    assert [mean for (mean,) in means] == pytest.approx(list(sides["sentiment_score"].mean()))
    assert (scored_home.figures / "sentiment_by_side.png").read_bytes().startswith(b"\x89PNG")


def test_figure_2_shades_opposition_years_that_have_no_speeches(scored_home):
    years = build_database.query(scored_home, "from sentiment_by_year order by year, series")
    spec = json.loads(by_year.build_chart(years, 1, "committees").to_json())
    [shade] = (layer for layer in spec["layer"] if layer["mark"]["type"] == "rect")
    shaded = [(row["start"], row["end"]) for row in spec["datasets"][shade["data"]["name"]]]
    assert shaded == [(1993.5, 1994.5), (2009.5, 2012.5)]
    assert years.query("year == 1994")["n_speeches"].sum() == 0


def test_figure_2_renders_single_year_without_opponent(scored_home, home):
    query = "from sentiment_by_year where series = 'ldp' order by n_speeches desc, year limit 1"
    year = build_database.query(scored_home, query)
    chart = by_year.build_chart(year, 1, "committees")
    png = save_figure(create_figure_context(home), "single_year", chart)
    assert f">{year['year'][0]}<" in png.with_suffix(".svg").read_text()


def test_budget_sessions_match_passed_budgets_in_bills(shared_home):
    sessions = build_database.query(
        shared_home,
        """
        select bills.session, budgets.year from bills
        left join int_budget_sessions as budgets using (session)
        where title like '%年度一般会計予算' and status = '成立'
        """,
    )
    assert len(sessions) >= 8
    assert sessions["year"].notna().all()


def test_main_opponents_match_historical_record(shared_home):
    query = "select year, party_id from sentiment_by_year where series = 'opponent' and year < 2026"
    opponents = build_database.query(shared_home, f"{query} order by year").set_index("year")
    runs = by_year.find_runs(opponents["party_id"])
    assert pd.Series(list(runs["start"] + 0.5), runs["value"]).to_dict() == {
        "jsp": 1956,
        "nfp": 1995,
        "dpj_1996": 1998,
        "dpj": 1999,
        "minshin": 2017,
        "cdp_2017": 2018,
        "cdp": 2021,
    }
    assert len(opponents) == 70
