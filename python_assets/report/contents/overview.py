"""Data for all pages: build info, coverage, the papers' tables and party styles."""

import json
from typing import Any

from duckdb import DuckDBPyConnection

from python_assets.charts import parties
from python_assets.core.path_redaction import redact_model_path
from python_assets.report.contents.scripts import query_table, round_columns

_TABLES = {
    "totals": """
        select
            (select count(*) from speeches) as n_speeches,
            count(*) as n_meetings,
            count(*) filter (is_complete) as n_complete_meetings,
            min(meeting_date) as first_day,
            max(meeting_date) as last_day,
            (select count(*) from legislators) as n_legislators,
            (select count(first_speech_date) from legislators) as n_speakers,
            (select count(*) from speech_panel) as n_panel,
            (select avg(is_complete::int) from speech_panel where is_in_analysis_sample)
                as panel_share_complete,
            (select count(*) from speech_sentiment) as n_scored,
            (select coalesce(sum(n_speeches), 0) from unmatched_speakers) as n_unmatched,
            (select coalesce(sum(n_speeches), 0) from unmapped_groups) as n_unmapped
        from meetings
    """,
    "years": """
        select
            year(meeting_date) as year,
            count(*) filter (is_complete) as n_whole,
            count(*) filter (not is_complete) as n_partial
        from meetings group by all order by all
    """,
    "sessions": """
        select
            session, house, min(month) as first_month, max(month) as last_month,
            list(distinct status order by status) as statuses,
            bool_and(is_session_complete) as is_session_complete,
            sum(n_meetings) as n_meetings,
            sum(n_complete_meetings) as n_complete_meetings,
            sum(n_speeches) as n_speeches
        from coverage group by all order by session desc, house
    """,
    "side_years": """
        select year(speech_date) as year, is_government, round(avg(sentiment_score), 1) as mean
        from speech_panel
        where sentiment_score notnull and is_government notnull and not is_debate
            and is_in_analysis_sample
        group by all having count(*) >= 10 order by all
    """,
    "histograms": """
        with widths as (
            select topic, method, (max(position) - min(position)) / 48 as width
            from positions where not too_little_evidence group by all having width > 0
        )
        select
            topic, method, floor(position / width) * width as low,
            (floor(position / width) + 1) * width as high, count(*) as n
        from positions join widths using (topic, method)
        where not too_little_evidence group by all order by all
    """,
    "topic_methods": """
        select
            topic, method, count(*) as n_legislators, count(rank) as n_ranked,
            sum(n_sentences) as n_sentences,
            sum(n_sentences * share_complete) / sum(n_sentences) as share_complete
        from positions group by all order by all
    """,
    "party_positions": f"""
        select
            topic, method, party, n_legislators,
            {round_columns("lower_quartile", "median", "upper_quartile")}
        from party_positions order by topic, method, n_legislators desc, party
    """,
    "anchors": "select * exclude (speeches) from position_anchors order by all",
    "party_names": "select party_id, party, party_en from parties order by start_date, party_id",
    **{
        name: f"from {name} order by all"
        for name in (
            "analysis_status",
            "benchmark_correlations",
            "coding_metrics",
            "covariate_coverage",
            "regression_comparison",
            "regression_results",
            "study_results",
            "study_samples",
            "validation_metrics",
        )
    },
}
_PARTIES = """
    select party, (select min(party_en) from parties where parties.party = used.party)
    from (select party from party_spells union select party from positions) as used
    where party notnull order by all
"""


def query_overview(warehouse: DuckDBPyConnection) -> dict[str, Any]:
    build_info = dict(warehouse.execute("select key, value from build_info").fetchall())
    # The settings at build time, which may differ from the current kokkai.toml.
    settings = json.loads(build_info.pop("settings"))
    return {
        "build": build_info,
        "is_synthetic": build_info["data"] == "synthetic",
        "encoder": redact_model_path(settings["encoder"]["model"]),
        "profile": settings["profile"],
        "topics": [
            {
                "name": name,
                "question": topic["question"],
                "keywords": topic["keywords"],
                "experts": list(topic["party_positions"].items()),
            }
            for name, topic in settings["topics"].items()
            if topic["enabled"]
        ],
        "study_titles": [(name, study["title"]) for name, study in settings["studies"].items()],
        "parties": _query_party_styles(warehouse),
        "unknown_colour": parties.UNKNOWN_STYLE.colour,
        **{name: query_table(warehouse, query) for name, query in _TABLES.items()},
    }


def _query_party_styles(warehouse: DuckDBPyConnection) -> list[dict[str, str]]:
    names_en = dict.fromkeys(parties.PARTY_STYLES) | dict(warehouse.execute(_PARTIES).fetchall())
    colours = parties.assign_party_colours(names_en)
    return [
        {
            "party": party,
            "label": parties.get_party_label(party)
            if party in parties.PARTY_STYLES
            else name or party,
            "colour": colours[parties.get_party_label(party)],
        }
        for party, name in names_en.items()
    ]
