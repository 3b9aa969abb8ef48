"""A published home with fictional results, for the report to read.

It starts from a real run's warehouse, so that its tables have the published columns.
"""

import json

import duckdb

from python_assets.storage.initialization import create_home

HOSTILE = "</script><img src=x onerror=alert(1)>\"'&#{{datum}}"
OFFICIAL_URL = "https://kokkai.ndl.go.jp/txt/100000000X00120200101/1"
LONG_SENTENCE = "はじめに" + "あ" * 300 + "とは考えません。"
# legislator_id, name, reading, spellings
NAMED_LEGISLATORS = [
    ("saito", "齋藤虹子", "さいとうにじこ", ["齋藤虹子", "霧島にじ子"]),
    ("takagi", "高木青葉", "タカギ アオバ", ["高木青葉"]),
    ("hostile", HOSTILE, HOSTILE, [HOSTILE + "2"]),
]

_RESULTS = """
    insert into legislators by name
    select 'm' || i as legislator_id, '架空' || i as name, [name] as spellings,
        [if(i % 3 = 0, 'upper', 'lower')] as houses, ['old' || i] as merged_ids
    from range({members}) as numbers(i);

    create temp table estimates as
    select
        topic, method, legislator_id, name,
        case legislator_id when 'hostile' then getvariable('hostile') when 'takagi' then null
            else ['自由民主党', '日本共産党', '公明党'][1 + (hash(name) % 3)::int] end as party,
        if(legislator_id = 'saito', 5, hash(name, method) % 1000 / 250 - 2)
            * if(method = 'pair', -1, 1) as position,
        position - 0.25 as ci_low, position + 0.25 as ci_high,
        legislator_id = 'takagi' as too_little_evidence,
        if(too_little_evidence, null,
            rank() over (partition by topic, method order by position desc)) as rank,
        12 as n_sentences, 3 as n_meetings, 0 as share_in_office, 0.75 as share_complete
    from legislators, unnest(['defence', getvariable('hostile')]) as topics(topic),
        unnest(['text', 'combined', 'pair']) as methods(method)
    where not starts_with(legislator_id, 'p');

    insert into speeches by name
    select distinct legislator_id, party, 'member' as role, date '2020-01-01' as speech_date
    from estimates;
    insert into positions by name from estimates;
    insert into position_periods by name
    select estimates.* exclude (rank),
        make_date(y, 1, 1) as period_start, make_date(y + 2, 12, 31) as period_end
    from estimates, range(2010, 2014, 3) as years(y) where not starts_with(legislator_id, 'm');
    insert into party_positions by name
    select topic, method, party, 9 as n_legislators, median(position) as median,
        min(position) as lower_quartile, max(position) as upper_quartile
    from estimates where party notnull group by all;
    insert into party_position_periods by name
    select topic, method, party, period_start, period_end, 9 as n_legislators, position as mean,
        0.1 as std_error
    from position_periods where party notnull;
    insert into position_map by name
    select topic, legislator_id, party, position as x, hash(name) % 100 / 25 as y,
        case legislator_id when 'saito' then 'for' when 'hostile' then 'against' end as anchor_side,
        if(anchor_side notnull, 'pair', null) as anchor_method
    from estimates where method = 'text';
    insert into position_anchors by name
    select topic, 'pair' as method, anchor_side as side, getvariable('hostile') as author
    from position_map where anchor_side notnull;
    insert into position_themes by name
    select distinct topic, method, 1 as tercile, 0 as theme, [getvariable('hostile')] as words,
        1 as n_sentences, 2 as n_sampled, getvariable('hostile') as example,
        'javascript:alert(1)' as example_url
    from estimates;
    insert into position_sentences by name
    select topic, method, legislator_id, 'for' as side, quoted.*, date '2020-01-01' as speech_date
    from estimates, (values
        (1, getvariable('hostile'), 'javascript:alert(1)'),
        (2, '{long}', '{official}'),
        (3, 'よその記録です。', 'https://kokkai.ndl.go.jp.example.invalid/')
    ) as quoted(rank, text, url)
    where legislator_id = 'hostile' and method != 'combined';
    insert into legislator_terms by name
    select 'hostile' as legislator_id, 'lower' as house, date '2009-08-30' as start_date,
        getvariable('hostile') as district, district as party_label;
    insert into analysis_status by name
    select 'studies' as step, getvariable('hostile') as analysis, false as is_done,
        analysis as reason;

    delete from study_results;
    insert into study_results by name
    select 'reform_1993' as study, 'rebel' as outcome, 'sentiment_score' as term,
        0.0861 as estimate, 0.026 as std_error, 0.001 as p_value, 'logit' as estimator;
    insert into coding_metrics by name
    select 'pilot' as study, 'simulated' as coder_kind, 'sentiment' as measure, 'pearson' as metric,
        0.61 as value, 110 as n;
"""


def copy_published_home(source, root, *statements):
    """A home with only the files that the report reads, modified by the SQL `statements`."""
    home = create_home(root, profile="compact")
    source.warehouse.copy(home.warehouse)
    source.figures.copy(home.figures)
    with duckdb.connect(home.warehouse) as warehouse:
        for statement in statements:
            warehouse.execute(statement)
    return home


def delete_rows(warehouse, *prefixes):
    for (name,) in warehouse.execute("select table_name from duckdb_tables()").fetchall():
        if name.startswith(prefixes):
            warehouse.execute(f"delete from {name}")


def create_report_home(source, root, member_count):
    home = copy_published_home(source, root)
    with duckdb.connect(home.warehouse) as warehouse:
        delete_rows(warehouse, "position", "party_position")
        warehouse.execute("set variable hostile = ?", [HOSTILE])
        warehouse.executemany(
            "insert into legislators (legislator_id, name, reading, spellings) values (?, ?, ?, ?)",
            NAMED_LEGISLATORS,
        )
        warehouse.execute(
            _RESULTS.format(members=member_count, long=LONG_SENTENCE, official=OFFICIAL_URL)
        )
        [(text,)] = warehouse.sql("select value from build_info where key = 'settings'").fetchall()
        settings = json.loads(text)
        topic = {"question": HOSTILE, "keywords": [HOSTILE], "party_positions": {HOSTILE: 1}}
        settings["topics"][HOSTILE] = topic | {"enabled": True}
        update = "update build_info set value = ? where key = 'settings'"
        warehouse.execute(update, [json.dumps(settings)])
    return home
