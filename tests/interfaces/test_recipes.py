"""The queries of docs/using/recipes.md, on a published home and on data with known results."""

import re

import pytest
from scipy import stats

import kokkai_lens
from tests.cli import ROOT
from tests.interfaces.fixture_warehouse import create_warehouse

PAGE = (ROOT / "docs/using/recipes.md").read_text()
RECIPES = dict(re.findall(r"^## ([^\n]+).*?```sql\n(.*?)```", PAGE, re.S | re.M))
TONE, NUCLEAR = "Did the DPJ's tone change in office?", "Who moved on nuclear power after 2011?"


@pytest.mark.parametrize("question", RECIPES)
def test_recipe_runs_on_published_home(scored_home, question):
    assert len(RECIPES) == PAGE.count("```sql")
    rows = kokkai_lens.open(scored_home.root).sql(RECIPES[question])
    # These two need more speeches from one member than this home has.
    assert len(rows) > 0 or question in (TONE, NUCLEAR)


def test_tone_recipe_compares_within_members(tmp_path):
    panel = """
        create table speech_panel as
        select member as legislator_id, 'democratic' as party_family,
            speech_date::date as speech_date,
            score as sentiment_score, is_debate, true as is_complete,
            score != 99 as is_in_analysis_sample
        from (
            select range as member, '2009-09-15' as speech_date, 10 * range as score,
                false as is_debate from range(6)
            union all select range, '2009-09-16', 11 * range + 20, false from range(6)
            union all select 0, '2010-01-01', 100, true  -- a debate
            union all select 1, '2010-01-01', 99, false  -- a topic hit
            union all select 99, '2010-01-01', 100, false  -- a newcomer
        ), range(5)
    """
    [row] = (
        kokkai_lens.open(create_warehouse(tmp_path, sql=panel).root).sql(RECIPES[TONE]).itertuples()
    )
    changes = range(20, 26)
    assert (row.compared_with, row.n_members, row.change) == ("before", 6, 22.5)
    assert row.std_error == pytest.approx(stats.sem(changes))
    assert row.margin_95 == pytest.approx(stats.t.ppf(0.975, 5) * stats.sem(changes), rel=0.04)


def test_position_recipe_flags_only_significant_changes(tmp_path):
    periods = """
        create table position_periods as
        select 'nuclear' as topic, 'text' as method, name as legislator_id, name, '党' as party,
            make_date(start, 1, 1) as period_start, make_date(start + 2, 12, 31) as period_end,
            x as position, x as unshrunk_position, x - 0.392 as ci_low, x + 0.392 as ci_high,
            false as too_little_evidence, 0 as share_in_office, 5 as n_meetings
        from (values
            ('mover', 2004, 5.0), ('mover', 2007, 1), ('mover', 2010, 9), ('mover', 2013, -1),
            ('mover', 2016, 7), ('stable', 2007, 0), ('stable', 2016, 0.6), ('newcomer', 2013, -2)
        ) t(name, start, x)
    """
    rows = kokkai_lens.open(create_warehouse(tmp_path, sql=periods).root).sql(RECIPES[NUCLEAR])
    assert rows[["name", "change", "is_clear"]].values.tolist() == [
        ["mover", -2, True],
        ["stable", 0.6, False],
    ]
    assert rows.z[1] == pytest.approx(0.6 / (0.2 * 2**0.5))
