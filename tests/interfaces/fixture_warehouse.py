"""A small warehouse of fictional speakers, written without running the pipeline."""

import json
from datetime import date

import duckdb

from python_assets.core import files
from python_assets.storage.home import FORMAT_VERSION, Home

SCHEMA = """
    create table meetings as from (values
        ('L', 'lower', '予算委員会', true, 'fetched'), ('U', 'upper', '本会議', false, 'imported')
    ) t(meeting_id, house, meeting_name, is_complete, origin);
    create table parties as from (values
        ('ldp', '自由民主党', 'Liberal Democratic Party'),
        ('dp_1947', '民主党', 'Democratic Party (1947)'),
        ('dpj', '民主党', 'Democratic Party of Japan')
    ) t(party_id, party, party_en);
    create table legislators as
    select *, ['lower'] as houses, null::date as first_speech_date, null::date as last_speech_date
    from (values
        ('p1', '髙森國男', 'たかもりくにお', ['髙森國男', 'たかもり国男'], ['p9']),
        ('p2', '青柳花', null, ['青柳花'], []),
        ('p3', '森川一', null, ['森川一'], []),
        ('p4', '森川一', null, ['森川一'], [])
    ) t(legislator_id, name, reading, spellings, merged_ids);
    create table speeches (
        speech_id varchar, meeting_id varchar, speech_date date, speaker_name varchar, role varchar,
        legislator_id varchar, party varchar, party_id varchar, text varchar, url varchar
    );
    create table build_info (key varchar, value varchar);
"""
TAKAMORI = ("髙森國男", "member", "p1", "自由民主党", "ldp")
AOYAGI = ("青柳花", "member", "p2", "民主党", "dpj")
OFFICIAL = ("O'Hara", "official", None, None, None)


def create_warehouse(root, speeches=(), sql="", settings=None):
    """Each speech is (meeting_id, year, speaker, text). Speech IDs are s0, s1 and so on."""
    home = Home(root)
    files.write_json(home.format_file, {"format_version": FORMAT_VERSION})
    build_info = {
        "snapshot_id": "1234e56789012345",
        "built_at": "2026-01-02T03:04:05+00:00",
        "data": "synthetic",
        "analyses": "current",
        "settings": json.dumps(settings or {"profile": "compact"}),
        "version.kokkai-lens": "0.1.0",
    }
    with files.write_atomically(home.warehouse) as path, duckdb.connect(path) as connection:
        connection.execute(SCHEMA)
        connection.executemany("insert into build_info values (?, ?)", list(build_info.items()))
        for index, (meeting, year, speaker, text) in enumerate(speeches):
            url = f"https://example.org/{index}"
            row = [f"s{index}", meeting, date(year, 3, 1), *speaker, text, url]
            connection.execute(f"insert into speeches values ({', '.join('?' * len(row))})", row)
        connection.execute(sql or "select 1")
    return home
