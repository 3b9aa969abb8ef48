"""Figure 3: the coders' scores by the model's score, and by the stance of a debate."""

from typing import Any

import pandas as pd

from python_assets.analyses.coding.sampling import BANDS, STANCES
from python_assets.analyses.validation.datasets import CODING_METRICS, CODING_SPEECHES
from python_assets.charts.output import FIGURES, remove_stale_figures, save_figure
from python_assets.steps.context import Outputs, StepContext

PREFIX = "coding_study_"
_CODER_LABELS = {"human": "Human coders", "model": "Model coders", "simulated": "SIMULATED coders"}
_MEASURE_LABELS = {"sentiment": "Sentiment score", "dictionary": "Dictionary score"}


def export_figures(context: StepContext) -> Outputs:
    speeches = context.read(CODING_SPEECHES).to_pandas().dropna(subset="coder_score")
    metrics = context.read(CODING_METRICS).to_pandas()
    pngs = [
        save_figure(context, PREFIX + name, build_chart(rows, metrics[metrics["study"] == name]))
        for name, rows in speeches.groupby("study")
    ]
    remove_stale_figures(context, PREFIX, pngs)
    return {FIGURES: pngs}


def build_chart(speeches: pd.DataFrame, metrics: pd.DataFrame) -> Any:
    import altair as alt

    coders = _CODER_LABELS[speeches["coder_kind"].iloc[0]]

    def build_panel(groups: pd.Series, domain: list[Any], title: str, is_first: bool) -> Any:
        rows = pd.DataFrame({"group": groups, "score": speeches["coder_score"].round(6)}).dropna()
        x = alt.X("group:O", title=title).scale(domain=domain).axis(labelAngle=0)
        y = alt.Y("score:Q", title=f"{coders}' score (Bradley-Terry)" if is_first else None)
        base = alt.Chart(rows).encode(x, y.axis(gridColor="#eeeeee"))
        boxes = base.mark_boxplot(
            size=26,
            color="#d9d9d9",
            outliers=False,
            rule={"color": "#777777"},
            median={"stroke": "#c2571a", "strokeWidth": 1.5},
        )
        dots = base.mark_circle(size=16, color="#222222", opacity=0.55)
        return (boxes + dots).properties(width=46 * len(domain), height=300)

    # After retraining, speeches move to the level of their new score.
    levels = (speeches["sentiment_score"] + 5) // 10 * 10
    answer_count = speeches["n_wins"].sum()
    subtitle = [
        f"Study {speeches['study'].iloc[0]}: {answer_count:,} choices among {len(speeches)} "
        "speeches. Each dot is a speech. Brackets hold 95% intervals.",
        *filter(None, (_summarise_metrics(metrics, measure) for measure in _MEASURE_LABELS)),
    ]
    heading = f"{coders} and the sentiment score"
    level_title = "Sentiment score of ordinary speeches, to the nearest 10"
    return alt.hconcat(
        build_panel(levels, list(BANDS), level_title, True),
        build_panel(speeches["stance"], list(STANCES), "Closing debates", False),
        title=alt.Title(heading, subtitle=subtitle, anchor="start", offset=12),
    ).resolve_scale(y="shared")


def _summarise_metrics(metrics: pd.DataFrame, measure: str) -> str | None:
    templates = {
        "pearson": ("correlation {value:.3f}{interval} over {n} speeches", "{:.2f}"),
        "choice_accuracy": ("predicts {value:.0%}{interval} of {n} choices", "{:.0%}"),
    }
    parts = []
    for row in metrics[metrics["measure"] == measure].to_dict("records"):
        if row["metric"] in templates:
            template, bound_format = templates[row["metric"]]
            bounds = ", ".join(bound_format.format(row[bound]) for bound in ("ci_low", "ci_high"))
            parts.append(template.format(**row, interval=f" [{bounds}]" * pd.notna(row["ci_low"])))
    return f"{_MEASURE_LABELS[measure]}: {'; '.join(parts)}." if parts else None
