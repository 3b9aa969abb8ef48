"""Figure 4: a row of panels for each term, government on the left and opposition on the right."""

from typing import Any

import altair as alt

from python_assets.analyses.regressions.designs import CHECKS, DESIGNS, PAPER
from python_assets.analyses.terms import TERM_LABELS, Row

_UNITS = {
    "seniority": "one more term (in the upper house, half a term)",
    "electoral_time": "one more year since the election",
    "legislative_time": "one more month into the session",
    "electoral_strength": "one more Droop quota of votes",
}
_LABELS = {design.number: f"{design.number}. {design.label}" for design in DESIGNS}
_COLOURS = ("#222222", "#0072b2", "#d55e00", "#009e73")
_PLOTTED_FIELDS = ("estimate", "ci_low", "ci_high", "has_few_legislators", "model")


def plot_coefficients(results: list[Row], subtitle: list[str]) -> Any:
    """Use the paper's marks: black for the lower house, white for the upper, one shape per tier."""
    analyses = list(_LABELS.values())
    shape = alt.Scale(domain=analyses, range=["circle", "triangle-up", "square"] * 2)
    fill = alt.Scale(domain=analyses, range=["black"] * 3 + ["white"] * 3)
    marks = {
        "shape": alt.Shape("label:N", legend=None, scale=shape),
        "fill": alt.Fill("label:N", legend=None, scale=fill),
    }
    title = alt.Title("What moves a legislator's sentiment", subtitle=subtitle, anchor="start")
    panels = _build_panels(results, {"step": 17}, {"stroke": alt.value("black")}, marks)
    return panels.properties(title=title)


def plot_sensitivity(results: list[Row], checks: list[Row], subtitle: list[str]) -> Any:
    rows = [row | {"model": PAPER.label} for row in results]
    rows += [row | {"model": CHECKS[row["specification"]].label} for row in checks]
    models = list(dict.fromkeys(row["model"] for row in rows))
    scale = alt.Scale(domain=models, range=_COLOURS)
    shared = {
        "color": alt.Color("model:N", scale=scale, title=None).legend(orient="bottom"),
        "yOffset": alt.YOffset("model:N", scale=alt.Scale(domain=models, paddingOuter=0.7)),
    }
    title = alt.Title("Sensitivity of the regressions", subtitle=subtitle, anchor="start")
    panels = _build_panels(rows, {"step": 34, "for": "position"}, shared, {"size": alt.value(22)})
    return panels.properties(title=title)


def _build_panels(
    rows: list[Row], height: Row, shared: dict[str, Any], marks: dict[str, Any]
) -> Any:
    y = alt.Y("label:N", title=None, axis={"ticks": False, "labelPadding": 6})
    axis = {"title": None, "tickCount": 6, "grid": False}
    dash_scale = {"domain": [False, True], "range": [[1, 0], [3, 2]]}
    dash = alt.StrokeDash("has_few_legislators:N", legend=None, scale=dash_scale)
    estimated = alt.Chart().transform_filter("isValid(datum.estimate)").encode(y, **shared)
    layers = alt.layer(
        alt.Chart().mark_rule(color="#999").encode(x=alt.datum(0)).transform_aggregate(n="count()"),
        estimated.mark_rule(strokeWidth=1.3).encode(
            alt.X("ci_low:Q", axis=axis), dash, x2="ci_high:Q"
        ),
        estimated.mark_point(filled=True, opacity=1, size=55, strokeWidth=1).encode(
            alt.X("estimate:Q", axis=axis), **marks
        ),
        alt.Chart()
        .transform_aggregate(n="valid(estimate)", groupby=["label"])
        .transform_filter("datum.n == 0")
        .mark_text(text="not estimable", color="#777", fontSize=10, align="left", x=6)
        .encode(y),
    ).properties(width=290, height=height)

    def build_term_row(term: str) -> Any:
        values = [
            {"label": _LABELS[row["analysis"]], "side": row["side"].capitalize()}
            | {field: row.get(field) for field in _PLOTTED_FIELDS}
            for row in rows
            if row["term"] == term
        ]
        header = {"labelFontSize": 11, "labelPadding": 3, "titleFontSize": 12, "titlePadding": 2}
        title = f"{TERM_LABELS[term]}: points for {_UNITS[term]}"
        column = alt.Column("side:N", title=title, header=header)
        return layers.facet(column=column, data={"values": values})

    return alt.vconcat(*map(build_term_row, _UNITS), spacing=14)
