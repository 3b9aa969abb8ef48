"""The member directory, and the member pages' tables in shards, so that a page loads one shard."""

from typing import Any

from duckdb import DuckDBPyConnection

from python_assets.japanese.variants import NAME_SEARCH_SCOPES, read_kanji_variants
from python_assets.report.contents.excerpts import build_excerpt_sql
from python_assets.report.contents.scripts import Table, query_table, round_columns

MEMBERS_PER_SHARD = 50

_FROM_SCORED = """
    from speech_panel where sentiment_score notnull and not is_debate and is_in_analysis_sample
"""
_TEMPORARY_TABLES = f"""
    create temp table member_shards as
    select legislator_id, (row_number() over (order by legislator_id) - 1) // {MEMBERS_PER_SHARD}
        as shard
    from legislators;

    -- A member who returns to a party has two spells in it.
    create temp table party_spells as
    with days as (
        select legislator_id, speech_date, party, count(*) as n from speeches
        where legislator_id notnull and party notnull group by all
    ),
    numbered as (
        select *,
            row_number() over (partition by legislator_id order by speech_date, party)
            - row_number() over (partition by legislator_id, party order by speech_date) as spell
        from days
    )
    select
        legislator_id, min(speech_date) as first_day, max(speech_date) as last_day, party,
        sum(n) as n_speeches
    from numbered group by legislator_id, party, spell;

    create temp table member_roles as
    select legislator_id, role, count(*) as n_speeches from speeches
    where legislator_id notnull group by all;

    -- Materialised so that DuckDB knows its size, uses it as the build side and streams speeches.
    create temp table extremes as
    with scored as (
        select
            legislator_id, struct_pack(speech_id, score := round(sentiment_score, 1)) as speech
        {_FROM_SCORED}
    )
    select
        legislator_id,
        unnest(
            list_distinct(arg_min(speech, speech.score, 3) || arg_max(speech, speech.score, 3)),
            recursive := true
        )
    from scored group by legislator_id;
"""

_DIRECTORY = """
    with terms as (
        select
            legislator_id, min(start_date) as first_day, max(start_date) as last_day,
            arg_max_null(district, start_date) as district,
            arg_max_null(party_label, start_date) as party_label
        from legislator_terms group by all
    ),
    latest as (
        select legislator_id, arg_max(party, last_day) as party from party_spells group by 1
    ),
    spoken as (select legislator_id, sum(n_speeches) as n_speeches from member_roles group by 1)
    select
        legislator_id, shard, name, reading, list_filter(spellings, lambda s: s != name) as aliases,
        merged_ids, houses, has_namesake, party, party_label, district,
        year(least(first_day, first_speech_date)) as first_year,
        year(greatest(last_day, last_speech_date)) as last_year,
        coalesce(n_speeches, 0) as n_speeches
    from legislators
    join member_shards using (legislator_id)
    left join terms using (legislator_id)
    left join latest using (legislator_id)
    left join spoken using (legislator_id)
    order by n_speeches desc, last_year desc, legislator_id
"""

# Each result is sorted by its columns, from left to right.
_TABLES = {
    "terms": f"""
        select
            legislator_id, start_date, end_date, house, entry, term_number, term_number_basis, tier,
            district, party_label, votes, {round_columns("electoral_strength")}, source
        from legislator_terms
    """,
    "spells": "from party_spells",
    "roles": "from member_roles",
    "sentiment": f"""
        select
            legislator_id, year(speech_date) as year, round(avg(sentiment_score), 1) as mean,
            count(*) as n, count(*) filter (is_complete) as n_complete
        {_FROM_SCORED} group by all
    """,
    "extremes": """
        select extremes.legislator_id, score, speech_date, meeting_name, speeches.url
        from extremes join speeches using (speech_id) join meetings using (meeting_id)
    """,
    "positions": f"""
        select
            legislator_id, topic, method, party, too_little_evidence, rank, n_sentences, n_meetings,
            {round_columns("position", "ci_low", "ci_high", "share_in_office", "party_weight")},
            share_complete
        from positions
    """,
    "periods": f"""
        select
            legislator_id, topic, method, year(period_start) as first_year,
            year(period_end) as last_year, party, too_little_evidence, n_sentences,
            {round_columns("position", "ci_low", "ci_high")}
        from position_periods
    """,
    "excerpts": f"""
        select
            legislator_id, topic, method, side, rank, {build_excerpt_sql("text")} as text,
            in_office, speech_date, url
        from position_sentences
    """,
}


def create_temporary_tables(warehouse: DuckDBPyConnection) -> None:
    """Aggregate the speeches once for all later queries."""
    warehouse.execute(_TEMPORARY_TABLES)


def query_directory(warehouse: DuckDBPyConnection) -> dict[str, Any]:
    kanji_forms = read_kanji_variants(*NAME_SEARCH_SCOPES)
    return {"members": query_table(warehouse, _DIRECTORY), "kanji_forms": kanji_forms}


def query_shards(warehouse: DuckDBPyConnection) -> dict[int, dict[str, Table]]:
    shard_rows = warehouse.execute("select distinct shard from member_shards").fetchall()
    shards: dict[int, dict[str, Table]] = {index: {} for (index,) in shard_rows}
    for name, query in _TABLES.items():
        joined = f"from member_shards join ({query}) using (legislator_id) order by all"
        result = query_table(warehouse, joined)
        for shard in shards.values():
            shard[name] = {"columns": result["columns"], "rows": []}
        for row in result["rows"]:
            shards[row[result["columns"].index("shard")]][name]["rows"].append(row)
    return shards
