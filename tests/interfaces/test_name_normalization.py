"""The three implementations of name normalisation, against the vectors in name_vectors.json."""

import hashlib
import json
from pathlib import Path

import duckdb
import jinja2

from docs.generate import KANJI_MACRO_FILE, render_kanji_macros
from python_assets.japanese.variants import NAME_SEARCH_SCOPES, normalize_name, read_kanji_variants
from tests.browser import open_page
from tests.cli import ROOT

VECTORS = json.loads(Path(__file__).with_name("name_vectors.json").read_text(encoding="utf-8"))
NAMES, SQL_KEYS, SEARCH_KEYS = (
    [vector[field] for vector in VECTORS] for field in ("name", "sql_key", "search_key")
)


def test_kanji_macros_match_the_csv():
    assert KANJI_MACRO_FILE.read_text() == render_kanji_macros(), "run `make docs`"


def test_name_key_variants_are_frozen():
    pairs = " ".join(sorted(map("".join, read_kanji_variants("name_key").items())))
    digest = hashlib.md5(pairs.encode()).hexdigest()
    assert digest == "9f3f907d91cec3b0cac49d2e6b0d5ab2", "scope name_key determines legislator IDs"


def test_sql_name_key_matches_vectors():
    macros = KANJI_MACRO_FILE.read_text() + (ROOT / "dbt/macros/legislators/names.sql").read_text()
    expression = jinja2.Template(macros).module.normalise_name("name")
    with duckdb.connect() as connection:
        query = f"select list_transform(?, lambda name: {expression})"
        assert connection.execute(query, [NAMES]).fetchone() == (SQL_KEYS,)


def test_python_search_key_matches_vectors():
    assert list(map(normalize_name, NAMES)) == SEARCH_KEYS


def test_javascript_search_key_matches_vectors():
    script = (ROOT / "python_assets/report/site/lib/names.js").read_text()
    function = f"""async ([names, kanji_forms]) => {{
        const load = async () => ({{ members: [], kanji_forms }});
        {script}
        return names.map((await loadDirectory()).fold);
    }}"""
    with open_page() as page:
        actual = page.evaluate(function, [NAMES, read_kanji_variants(*NAME_SEARCH_SCOPES)])
    assert actual == SEARCH_KEYS
