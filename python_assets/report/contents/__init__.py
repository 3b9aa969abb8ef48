"""The pages' data. No query reads `speeches.text`, and DuckDB computes all aggregates."""

from collections.abc import Iterator
from pathlib import Path

from duckdb import DuckDBPyConnection

from python_assets.charts.csv_encoding import encode_csv
from python_assets.report.contents import members, overview, topics
from python_assets.report.contents.scripts import serialize_script

# Tables that the report offers as CSV files. None contains speech text.
DOWNLOADS = (
    "positions",
    "party_position_periods",
    "benchmark_correlations",
    "validation_metrics",
    "sentiment_by_side",
    "sentiment_by_year",
    "coverage",
    "covariate_coverage",
)
_FIGURE_SUFFIXES = (".svg", ".pdf", ".png", ".csv", ".tex")
_FORMAT_1_PANEL = """
    create temp view speech_panel as
    select panel.*, origin, origin != 'search' as is_in_analysis_sample
    from warehouse.speech_panel as panel inner join warehouse.meetings using (meeting_id)
"""


def add_missing_panel_columns(warehouse: DuckDBPyConnection) -> None:
    """A file that was published in format 1 has an origin only for each meeting."""
    if "origin" not in warehouse.table("speech_panel").columns:
        warehouse.execute(_FORMAT_1_PANEL)


def generate_site_files(
    warehouse: DuckDBPyConnection, figures: list[Path]
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file that depends on the home."""
    warehouse.execute("set enable_progress_bar = false")
    add_missing_panel_columns(warehouse)
    members.create_temporary_tables(warehouse)
    figure_files = [file for file in figures if file.suffix in _FIGURE_SUFFIXES]
    site = overview.query_overview(warehouse)
    site |= {"figures": [file.name for file in figure_files], "downloads": DOWNLOADS}
    yield serialize_script("site", site)
    yield serialize_script("members", members.query_directory(warehouse))
    for index, shard in members.query_shards(warehouse).items():
        yield serialize_script(f"members-{index}", shard)
    for index, topic in enumerate(site["topics"]):
        yield serialize_script(f"topic-{index}", topics.query_tables(warehouse, topic["name"]))
    for file in figure_files:
        yield f"figures/{file.name}", file.read_bytes()
    for name in DOWNLOADS:
        rows = warehouse.sql(f"from {name} order by all").to_arrow_table()
        frame = rows.to_pandas(integer_object_nulls=True)
        yield f"tables/{name}.csv", encode_csv(frame, site["is_synthetic"])
