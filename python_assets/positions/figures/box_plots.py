"""Each party's box plot on each axis, beside the expert positions (Figures 3, 4, 7 and 8)."""

from typing import Any

import pandas as pd

from python_assets.charts.parties import build_party_scale, get_party_label
from python_assets.core.errors import InsufficientDataError

# `combined` is derived from the party, so it has no box.
TITLES = {
    "pair": "pair (anchors at 0 and 1)",
    "generated": "generated (anchors at 0 and 1)",
    "text": "text (0 is the average member)",
}
MIN_PARTY_SIZE = 5  # as in the paper
MAX_PARTIES = 10
ROW_HEIGHT = 26


def plot_party_boxes(topic: str, positions: pd.DataFrame, experts: dict[str, float]) -> Any:
    """`positions` has `method`, `legislator_id`, `party` and `position`; `experts` is by party."""
    plotted = positions[positions["method"].isin(TITLES)]
    sizes = plotted.groupby("party")["legislator_id"].nunique()
    parties = sizes[sizes >= MIN_PARTY_SIZE].nlargest(MAX_PARTIES).index.tolist()
    if not parties:
        raise InsufficientDataError(f"No party has {MIN_PARTY_SIZE} members with a position.")
    import altair as alt

    boxes = _compute_box_statistics(plotted[plotted["party"].isin(parties)])
    methods = [method for method in TITLES if method in set(boxes["method"])]
    by_median = boxes[boxes["method"] == methods[-1]].sort_values("median")["party"].tolist()
    order = [get_party_label(party) for party in dict.fromkeys([*by_median, *parties])]

    def create_panel(table: pd.DataFrame, width: int, is_first: bool) -> Any:
        labelled = table.assign(label=table["party"].map(get_party_label)).round(4)
        axis = alt.Axis(title=None, labels=is_first, ticks=False, domain=False, labelFontSize=12)
        return (
            alt.Chart(alt.Data(values=labelled.to_dict("records")))
            .encode(y=alt.Y("label:N", scale=alt.Scale(domain=order), axis=axis))
            .properties(width=width, height=ROW_HEIGHT * len(order))
        )

    colour = alt.Color("label:N", scale=build_party_scale(parties), legend=None)
    panels = [
        _draw_boxes(create_panel(boxes[boxes["method"] == m], 230, m == methods[0]), m, colour)
        for m in methods
    ]
    if rated := [(party, experts[party]) for party in parties if party in experts]:
        scale = alt.Scale(domain=[0, 1], padding=8)
        panels.append(
            create_panel(pd.DataFrame(rated, columns=["party", "value"]), 110, is_first=False)
            .mark_circle(size=130, opacity=1)
            .encode(alt.X("value:Q", title="experts", scale=scale).axis(values=[0, 0.5, 1]), colour)
        )
    subtitle = [
        "Left is against, right is for. Boxes hold the middle half of a party's members, and "
        "whiskers the middle 80%. Numbers count members."
    ]
    if rated and "text" in methods:
        subtitle.append("text learns in part from the experts, so their agreement proves nothing.")
    title = alt.Title(f"Parties on {topic}", subtitle=subtitle, anchor="start")
    return alt.hconcat(*panels, title=title, spacing=36)


def _compute_box_statistics(positions: pd.DataFrame) -> pd.DataFrame:
    """Whiskers are deciles, since members with one sentence can be extreme outliers."""
    grouped = positions.groupby(["method", "party"])["position"]
    levels = {"low": 0.1, "q1": 0.25, "median": 0.5, "q3": 0.75, "high": 0.9}
    quantiles = {name: grouped.quantile(level) for name, level in levels.items()}
    return pd.DataFrame(quantiles | {"n": grouped.size()}).reset_index()


def _draw_boxes(panel: Any, method: str, colour: Any) -> Any:
    import altair as alt

    def to_x(field: str) -> Any:
        scale = alt.Scale(zero=False, nice=False, padding=24)
        return alt.X(f"{field}:Q", title=TITLES[method], scale=scale).axis(tickCount=5)

    return alt.layer(
        panel.mark_rule(color="#555").encode(to_x("low"), x2="high:Q"),
        panel.mark_bar(size=15).encode(to_x("q1"), colour, x2="q3:Q"),
        panel.mark_tick(color="black", size=19, thickness=2, opacity=1).encode(to_x("median")),
        panel.mark_text(align="left", dx=4, color="#666", fontSize=9).encode(
            to_x("high"), text="n:Q"
        ),
    )
