"""Japanese text in saved figures, on a machine that has no Japanese font.

The font is IPAexGothic, from the package matplotlib-fontja. Its licence allows embedding.
"""

import re
from base64 import b64encode
from functools import cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

FONT_FAMILY = "IPAexGothic"
_SVG_NS = "http://www.w3.org/2000/svg"
_JAPANESE = re.compile("[\u3000-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


def _get_font_path() -> Path:
    # Importing the package would load matplotlib and change its settings.
    package = distribution("matplotlib-fontja")
    return Path(str(package.locate_file("matplotlib_fontja/fonts/ipaexg.ttf")))


@cache
def register_font() -> None:
    import vl_convert

    vl_convert.register_font_directory(str(_get_font_path().parent))


def embed_japanese_font(svg: str) -> str:
    """Apply the font to each Japanese label, and embed the glyphs that those labels use."""
    root = ElementTree.fromstring(svg)
    characters: set[str] = set()
    for label in root.iter(f"{{{_SVG_NS}}}text"):
        if _JAPANESE.search(text := "".join(label.itertext())):
            label.set("font-family", f"{FONT_FAMILY}, sans-serif")
            characters.update(text)
    if not characters:
        return svg
    source = f"url(data:font/ttf;base64,{b64encode(_build_font_subset(characters)).decode()})"
    style = ElementTree.SubElement(root, f"{{{_SVG_NS}}}style")
    style.text = f"@font-face {{ font-family: {FONT_FAMILY}; src: {source}; }}"
    ElementTree.register_namespace("", _SVG_NS)
    return ElementTree.tostring(root, encoding="unicode")


def _build_font_subset(characters: set[str]) -> bytes:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    subsetter = Subsetter(Options(layout_features=[], hinting=False))
    subsetter.populate(unicodes=map(ord, characters))
    with TTFont(_get_font_path(), recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.save(buffer := BytesIO())
    return buffer.getvalue()
