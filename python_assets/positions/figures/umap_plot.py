"""The UMAP of members, with the anchors and their line (Figures 5 and 6)."""

from typing import Any

import pandas as pd

from python_assets.charts.parties import build_party_scale, get_party_label
from python_assets.positions.figures.box_plots import MAX_PARTIES

OTHERS = "Others"
SIDE_COLOURS = {"for": "#1f5fff", "against": "#ff1f1f"}
DASHES = {"pair": [1, 0], "generated": [3, 3]}


def plot_umap(topic: str, points: pd.DataFrame) -> Any:
    """`points` has the columns of the table `position_map`."""
    import altair as alt

    legislators = points.dropna(subset="legislator_id")
    largest = legislators.groupby("party").size().nlargest(MAX_PARTIES).index
    parties = legislators["party"].where(legislators["party"].isin(largest), OTHERS)
    scale = build_party_scale(largest)
    if (parties == OTHERS).any():
        scale = alt.Scale(domain=[*scale.domain, OTHERS], range=[*scale.range, "#cccccc"])

    def create_layer(table: pd.DataFrame, *columns: str) -> Any:
        values = table[["x", "y", *columns]].round(3).to_dict("records")
        axis = alt.Axis(labels=False, ticks=False, grid=False)
        xy_scale = alt.Scale(zero=False, nice=False, padding=16)
        return alt.Chart(alt.Data(values=values)).encode(
            alt.X("x:Q", title="UMAP 1", scale=xy_scale, axis=axis),
            alt.Y("y:Q", title="UMAP 2", scale=xy_scale, axis=axis),
        )

    layers = [
        create_layer(legislators.assign(label=parties.map(get_party_label)), "label")
        .mark_circle(size=34, opacity=0.75)
        .encode(alt.Color("label:N", scale=scale, title="Latest party"))
    ]
    anchors = points.dropna(subset="anchor_method")
    if not anchors.empty:
        anchor_layer = create_layer(anchors, "anchor_method", "anchor_side")
        dashes = alt.Scale(domain=list(DASHES), range=list(DASHES.values()))
        fills = alt.Scale(domain=list(SIDE_COLOURS), range=list(SIDE_COLOURS.values()))
        line = anchor_layer.mark_line(color="black")
        layers.append(line.encode(alt.StrokeDash("anchor_method:N", scale=dashes, title="Axis")))
        ends = anchor_layer.mark_point(size=200, stroke="black", opacity=1)
        layers.append(ends.encode(alt.Fill("anchor_side:N", scale=fills, title="Anchor")))
    subtitle = "One dot for each member's mean opinion. Only nearness has meaning."
    title = alt.Title(f"Members on {topic}", subtitle=subtitle, anchor="start")
    chart = alt.layer(*layers).resolve_scale(color="independent", fill="independent")
    return chart.properties(width=560, height=460, title=title)
