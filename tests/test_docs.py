import re

from docs.generate import render_settings_page, render_tables_page
from tests.cli import ROOT

DOCS = ROOT / "docs"


def test_generated_pages_match_their_sources(scored_home):
    assert (DOCS / "settings.md").read_text() == render_settings_page(), "run `make docs`"
    assert (DOCS / "tables.md").read_text() == render_tables_page(scored_home), "run `make docs`"


def test_settings_page_describes_every_setting():
    assert [line for line in render_settings_page().splitlines() if line.endswith("|  |")] == []


def test_links_resolve_and_cover_every_page():
    links_by_page = {
        page: {
            (page.parent / target).resolve()
            for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
        }
        for page in (*ROOT.glob("*.md"), *DOCS.rglob("*.md"))
    }
    assert [path for paths in links_by_page.values() for path in paths if not path.exists()] == []
    indexed_pages = links_by_page[ROOT / "README.md"] | links_by_page[DOCS / "methods.md"]
    assert set(DOCS.resolve().rglob("*.md")) <= indexed_pages
