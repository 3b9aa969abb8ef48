"""The tables of one topic's page."""

from duckdb import DuckDBPyConnection

from python_assets.report.contents.excerpts import build_excerpt_sql
from python_assets.report.contents.scripts import Table, query_table, round_columns

THEMES_PER_THIRD = 10

_TABLES = {
    "positions": f"""
        select
            method, legislator_id, party, {round_columns("position", "ci_low", "ci_high")},
            too_little_evidence, rank, n_sentences, n_meetings, {round_columns("share_in_office")}
        from positions where topic = ? order by method, position desc, legislator_id
    """,
    "map": f"""
        select legislator_id, party, anchor_method, anchor_side, {round_columns("x", "y")}
        from position_map where topic = ? order by all
    """,
    "themes": f"""
        select
            method, tercile, words[:6] as words, n_sentences, n_sampled,
            {build_excerpt_sql("example")} as example, example_url
        from position_themes where topic = ? and theme < {THEMES_PER_THIRD}
        order by method, tercile, theme
    """,
    "party_periods": f"""
        select
            method, party, year(period_start) as first_year, year(period_end) as last_year,
            n_legislators, {round_columns("mean", "std_error")}
        from party_position_periods where topic = ? order by all
    """,
    "polarisation": f"""
        select
            method, year(period_start) as first_year, year(period_end) as last_year,
            n_legislators, {round_columns("between_parties", "within_parties")}
        from position_polarisation where topic = ? order by all
    """,
}


def query_tables(warehouse: DuckDBPyConnection, topic: str) -> dict[str, Table]:
    return {name: query_table(warehouse, query, [topic]) for name, query in _TABLES.items()}
