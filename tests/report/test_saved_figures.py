"""Saved figures: Japanese text on a machine without fonts, and the removal of stale files."""

import re
from base64 import b64decode
from io import BytesIO

import altair as alt
import pytest
from fontTools.ttLib import TTFont

from python_assets.charts.figure_manifest import list_saved_files
from python_assets.charts.output import remove_figure, remove_stale_figures, save_figure
from tests.figure_context import create_figure_context


@pytest.fixture
def context(home):
    return create_figure_context(home)


def make_chart(title):
    return alt.Chart(alt.InlineData([{}]), title=title).mark_point()


def test_save_figure_renders_japanese_in_each_format(context):
    # With no font, any two kanji would be the same empty box.
    pngs = [save_figure(context, name, make_chart(name)) for name in ("髙木", "国会")]
    assert pngs[0].read_bytes() != pngs[1].read_bytes()
    assert b"IPAexGothic" in pngs[0].with_suffix(".pdf").read_bytes()
    svg = pngs[0].with_suffix(".svg").read_text(encoding="utf-8")
    embedded = TTFont(BytesIO(b64decode(re.search(r"base64,([^)]+)", svg)[1])))
    assert set(map(chr, embedded.getBestCmap())) == set("髙木")


def test_save_figure_restores_missing_format_and_remove_figure_deletes_all(home, context):
    pdf = save_figure(context, "plain", make_chart("Plain")).with_suffix(".pdf")
    assert "@font-face" not in pdf.with_suffix(".svg").read_text()
    pdf.unlink()
    save_figure(context, "plain", make_chart("Plain"))
    assert pdf.read_bytes().startswith(b"%PDF")
    remove_figure(context, "plain")
    assert list(home.figures.iterdir()) == []


def test_user_files_are_neither_removed_nor_listed(home, context):
    current_png, _ = (
        save_figure(context, f"map_{name}", make_chart(name)) for name in ("new", "old")
    )
    user_files = [home.figures / name for name in ("map_final.png", "map_old.csv")]
    for file in user_files:
        file.write_text("user data")
    remove_stale_figures(context, "map_", [current_png])
    saved = list_saved_files(home.figures)
    assert {file.name.split(".")[0] for file in saved} == {"map_new"}
    assert set(home.figures.glob("map_*")) == {*saved, *user_files}
