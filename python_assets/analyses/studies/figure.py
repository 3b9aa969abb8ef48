"""Figure 5: a panel for each outcome, with the members' scores as ticks above and below."""

from typing import Any

import altair as alt

from python_assets.analyses.terms import TERM_LABELS, Row, format_outcome


def plot_probabilities(
    title: str, results: list[Row], predictions: list[Row], members: list[Row]
) -> Any:
    sentiment = [row for row in results if row["term"] == "sentiment_score"]
    terms = dict.fromkeys(row["term"] for row in results)
    controls = [TERM_LABELS[term] for term in terms if term not in ("sentiment_score", "intercept")]
    medians = f", at the median {' and '.join(controls)}" if controls else ""
    subtitle = [
        f"Predicted probability with its 95% interval{medians}.",
        "Ticks are members: those who did the act above, the others below.",
    ]
    panels = [_build_panel(row, predictions, members) for row in sentiment]
    heading = alt.Title(title, subtitle=subtitle, anchor="start")
    return alt.concat(*panels, columns=2, title=heading).resolve_scale(x="shared")


def _build_panel(result: Row, predictions: list[Row], members: list[Row]) -> Any:
    outcome = result["outcome"]
    curve = alt.Chart(alt.Data(values=[row for row in predictions if row["outcome"] == outcome]))
    ticks = [
        {"sentiment_score": member["sentiment_score"], "probability": int(member["has_acted"])}
        for member in members
        if member["outcome"] == outcome and member["is_in_model"]
    ]
    x = alt.X("sentiment_score:Q", title="Mean sentiment score").scale(zero=False).axis(grid=False)
    y = alt.Y("probability:Q", title="Probability").scale(domain=[0, 1], padding=10, nice=False)
    model = "Firth's logit" if result["estimator"] == "firth" else "Logit"
    subtitle = f"{model}; {result['n_acted']} of {result['n_members']} members"
    y_low = alt.Y("ci_low:Q", title="Probability")
    return alt.layer(
        curve.mark_area(color="#000", opacity=0.12).encode(x, y_low, y2="ci_high:Q"),
        curve.mark_line(color="black").encode(x, y),
        alt.Chart(alt.Data(values=ticks))
        .mark_tick(color="black", orient="vertical", size=12, opacity=0.8)
        .encode(x, y),
    ).properties(width=320, height=260, title=alt.Title(format_outcome(outcome), subtitle=subtitle))
