"""Figure 2: the mean scores of the LDP and of its main opponent, year by year."""

from typing import Any

import pandas as pd

from python_assets.analyses.validation import sample
from python_assets.charts.output import FIGURES, remove_figure, save_figure
from python_assets.charts.parties import get_party_label
from python_assets.steps.context import Outputs, StepContext
from python_assets.storage.schemas.status import ANALYSIS_STATUS, create_status_rows

FIGURE_NAME = "sentiment_by_year"
SERIES = {"ldp": "LDP", "opponent": "Its main opponent (named along the top)"}
WIDTH, HEIGHT = 720, 300


def export_figure(context: StepContext) -> Outputs:
    min_speeches = context.settings.validation.min_speeches
    years = context.query("from sentiment_by_year order by year, series")
    reason, pngs = None, []
    if (years["n_speeches"] >= min_speeches).any():
        chart = build_chart(years, min_speeches, sample.describe_meetings(context))
        pngs = [save_figure(context, FIGURE_NAME, chart)]
    else:
        shortfall = f"no budget session with {min_speeches} from the LDP or from its main opponent"
        reason = sample.explain_shortfall(context, shortfall)
        remove_figure(context, FIGURE_NAME)
    status_rows = create_status_rows("validation", {"sentiment by year (Figure 2)": reason})
    return {ANALYSIS_STATUS: status_rows, FIGURES: pngs}


def find_runs(yearly: pd.Series) -> pd.DataFrame:
    """Return each run of consecutive years with one value, padded by half a year at both ends."""
    frame = yearly.rename("value").rename_axis("year").reset_index()
    is_new = frame["value"].ne(frame["value"].shift()) | frame["year"].diff().ne(1)
    runs = frame.groupby(is_new.cumsum()).agg(
        value=("value", "first"), start=("year", "min"), end=("year", "max")
    )
    return runs.assign(start=runs["start"] - 0.5, end=runs["end"] + 0.5)


def build_chart(years: pd.DataFrame, min_speeches: int, meetings: str) -> Any:
    import altair as alt
    from scipy.special import stdtrit

    plotted = years[years["n_speeches"] >= min_speeches]
    first_year, last_year = int(plotted["year"].min()), int(plotted["year"].max())
    years = years[years["year"].between(first_year, last_year)]
    ldp, opponent = (years[years["series"] == name].set_index("year") for name in SERIES)
    # An omitted year stays as a null, which breaks the line.
    mean = years["mean_score"].where(years["n_speeches"] >= min_speeches)
    margin = stdtrit(years["n_legislators"] - 1, 0.975) * years["std_error"]
    points = years[["year"]].assign(
        series=years["series"].map(SERIES),
        mean=mean,
        low=(mean - margin).clip(lower=0),
        high=(mean + margin).clip(upper=100),
    )

    step = 1 if last_year - first_year < 15 else 5
    ticks = [year for year in range(first_year, last_year + 1) if year % step == 0]
    scale = alt.Scale(domain=[first_year - 0.5, last_year + 0.5], nice=False, zero=False)
    axis = alt.Axis(title="Year", format="d", values=ticks, grid=False)

    def encode_x(field: str) -> Any:
        return alt.X(f"{field}:Q", scale=scale, axis=axis)

    def encode_y(field: str) -> Any:
        return alt.Y(f"{field}:Q", title="Mean sentiment score").scale(domain=[0, 100])

    domain = list(SERIES.values())
    legend = alt.Legend(
        title=None, orient="bottom", labelLimit=0, symbolOpacity=1, symbolStrokeWidth=0, offset=6
    )
    base = alt.Chart(points).encode(
        encode_x("year"),
        alt.Color("series:N", legend=legend).scale(domain=domain, range=["#222222", "#8c8c8c"]),
    )
    dashes = alt.StrokeDash("series:N", legend=None).scale(domain=domain, range=[[1, 0], [5, 3]])
    out_of_office = find_runs(ldp["is_government"]).query("not value")
    names = find_runs(opponent["party"].map(get_party_label))
    names = names.assign(middle=(names["start"] + names["end"]) / 2)
    # Rotate a label that is wider than its run of years.
    widths = (names["end"] - names["start"]) * WIDTH / (last_year - first_year + 1)
    is_fitting = widths >= 7 * names["value"].str.len()
    share_complete = (plotted["share_complete"] * plotted["n_speeches"]).sum()
    title = alt.Title(
        "Annual mean sentiment of the two largest parties",
        subtitle=[
            f"Rank-and-file speeches in {meetings} during each budget session, closing debates "
            "aside. Shaded: the LDP out of office.",
            "Bars: 95% intervals, clustered by legislator. "
            f"Means of fewer than {min_speeches} speeches are left out.",
            *sample.describe_completeness(share_complete / plotted["n_speeches"].sum()),
        ],
        anchor="start",
        offset=12,
    )
    return alt.layer(
        alt.Chart(out_of_office)
        .mark_rect(color="#c2571a", opacity=0.13)
        .encode(encode_x("start"), x2="end:Q"),
        alt.Chart(names)
        .mark_rule(color="#8c8c8c", y=-5, xOffset=1.5, x2Offset=-1.5, strokeWidth=2)
        .encode(encode_x("start"), x2="end:Q"),
        *(
            alt.Chart(labels)
            .mark_text(y=-10, fontSize=10, color="#555555", **orientation)
            .encode(encode_x("middle"), text="value:N")
            for labels, orientation in (
                (names[is_fitting], {"baseline": "bottom"}),
                (names[~is_fitting], {"angle": 270, "align": "left"}),
            )
        ),
        base.mark_rule(opacity=0.45).encode(encode_y("low"), y2="high:Q"),
        base.mark_line(strokeWidth=1.5, invalid="break-paths-filter-domains").encode(
            encode_y("mean"), dashes
        ),
        base.mark_circle(size=42, opacity=1).encode(encode_y("mean").axis(gridColor="#eeeeee")),
        title=title,
    ).properties(width=WIDTH, height=HEIGHT)
