"""Figure 1: the distribution of scores in government and in opposition."""

from typing import Any

import pandas as pd

from python_assets.analyses.validation import sample
from python_assets.charts.output import FIGURES, remove_figure, save_figure
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas import status

FIGURE_NAME = "sentiment_by_side"

_SIDES = """
    select
        if(is_government, 'government', 'opposition') as side,
        count(*) as n,
        round(avg(score), 6) as mean_score,
        avg((score < 50)::integer) as share_below_50,
        avg(is_complete::integer) as share_complete,
        min(year(speech_date)) as first_year,
        max(year(speech_date)) as last_year
    from input_validation_speeches
    where not is_debate and is_government is not null
    group by side
    order by side
"""


def export_figure(context: StepContext) -> Outputs:
    sides = context.query(_SIDES)
    rows = [
        {"measure": "sentiment", "subset": f"figure_1_{side['side']}", "metric": metric}
        | {"value": side[metric], "n": side["n"]}
        for side in sides.to_dict("records")
        for metric in ("mean_score", "share_below_50")
    ]
    reason, pngs = None, []
    if len(sides) == 2:
        densities = context.query("from sentiment_by_side order by side, score")
        chart = build_chart(densities, sides, sample.describe_meetings(context))
        pngs = [save_figure(context, FIGURE_NAME, chart)]
    else:
        reason = sample.explain_shortfall(context, "nothing from one side or from both")
        remove_figure(context, FIGURE_NAME)
    status_rows = status.create_status_rows("validation", {"sentiment by side (Figure 1)": reason})
    return {status.VALIDATION_METRICS: rows, status.ANALYSIS_STATUS: status_rows, FIGURES: pngs}


def build_chart(densities: pd.DataFrame, sides: pd.DataFrame, meetings: str) -> Any:
    import altair as alt

    labels = {
        side["side"]: f"{side['side'].capitalize()}: mean {side['mean_score']:.1f}, "
        f"{side['n']:,} speeches"
        for side in sides.to_dict("records")
    }
    domain = [labels["government"], labels["opposition"]]
    legend = alt.Legend(title=None, orient="top", labelLimit=0, symbolType="stroke", symbolSize=500)
    years = "–".join(map(str, sorted({sides["first_year"].min(), sides["last_year"].max()})))
    share_complete = (sides["share_complete"] * sides["n"]).sum() / sides["n"].sum()
    subtitle = [
        f"Rank-and-file speeches in {meetings}, {years}, closing debates aside.",
        *sample.describe_completeness(share_complete),
    ]
    title = alt.Title("Sentiment score by government status", subtitle=subtitle, anchor="start")
    chart = alt.Chart(densities.assign(side=densities["side"].map(labels)), title=title)
    x = alt.X("score:Q", title="Sentiment score").scale(domain=[0, 100])
    lines = chart.mark_line(strokeWidth=2).encode(
        x.axis(tickCount=10, grid=False),
        alt.Y("density:Q", title="Density").axis(tickCount=5, gridColor="#eeeeee"),
        alt.Color("side:N", legend=legend).scale(domain=domain, range=["#222222", "#c2571a"]),
        alt.StrokeDash("side:N", legend=legend).scale(domain=domain, range=[[1, 0], [3, 3]]),
    )
    return lines.properties(width=560, height=300)
