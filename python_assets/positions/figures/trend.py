"""Party means and polarisation over time, by the `text` method."""

from typing import Any

import pandas as pd

from python_assets.charts.output import FIGURES, remove_figure, save_figure
from python_assets.charts.parties import build_party_scale, get_party_label
from python_assets.steps.context import Outputs, StepContext

FIGURE_NAME = "positions_over_time"
MIN_MEMBERS = 5
WIDTH = 420

MIDPOINT_YEAR = "(year(period_start) + year(period_end) + 1) / 2 as year"
MEANS_QUERY = f"""
    select topic, party, {MIDPOINT_YEAR}, mean, mean - std_error as low, mean + std_error as high
    from party_position_periods
    where method = 'text' and n_legislators >= {MIN_MEMBERS} and party != '無所属'
    qualify count(*) over (partition by topic, party) > 1 order by all
"""
SPREADS_QUERY = f"""
    unpivot (
        select topic, {MIDPOINT_YEAR},
            between_parties as "Between parties", within_parties as "Within parties"
        from position_polarisation where method = 'text' and n_legislators >= {4 * MIN_MEMBERS}
    ) on columns(* exclude (topic, year)) into name spread value value order by all
"""


def draw_figure(context: StepContext) -> Outputs:
    means = context.query(MEANS_QUERY).round(3)
    if means.empty:
        remove_figure(context, FIGURE_NAME)
        return {}
    chart = _build_chart(means, context.query(SPREADS_QUERY).round(3))
    return {FIGURES: [save_figure(context, FIGURE_NAME, chart)]}


def _build_chart(means: pd.DataFrame, spreads: pd.DataFrame) -> Any:
    import altair as alt

    years = alt.Scale(domain=[means["year"].min() - 1, means["year"].max() + 1], nice=False)
    x = alt.X("year:Q", scale=years, title=None, axis=alt.Axis(format="d", tickMinStep=1))
    colour = alt.Color("label:N", scale=build_party_scale(means["party"]), title="Party")
    columns = []
    for topic, rows in means.assign(label=means["party"].map(get_party_label)).groupby("topic"):
        parties = alt.Chart(rows, width=WIDTH, height=260, title=str(topic)).encode(x, colour)
        lines = parties.mark_line(point=True).encode(alt.Y("mean:Q", title="Mean ± standard error"))
        errors = parties.mark_rule().encode(y="low:Q", y2="high:Q")
        panel = alt.Chart(spreads[spreads["topic"] == topic], width=WIDTH, height=110)
        y = alt.Y("value:Q", title="Standard deviation")
        dash = alt.StrokeDash("spread:N", title="Spread")
        spread = panel.mark_line(color="#444", clip=True).encode(x, y, dash)
        columns.append(alt.vconcat(lines + errors, spread))
    title = alt.Title("Parties over time", subtitle="Method text; higher is more in favour")
    return alt.concat(*columns, columns=2, title=title)
